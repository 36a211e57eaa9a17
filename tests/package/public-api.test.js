// What has been released stays, unless CHANGELOG.md gives the upgrade. To hold an addition, list its names below and
// use its types in a file in programs/.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as gridwave from "gridwave";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../process.js";
import { install, outputIn, pack, useScratch } from "./support.js";

const words = (text) => text.match(/\S+/g) ?? [];

const EXPORTS = words(`
  Grid GridwaveError RunnerSimulation distance distanceField findEscape findKeyPath findPath findRoute formatRunner
  generateEscape generateGrid generateRunner gridFromImage hasLineOfSight init isReachable parseEscape
  loadGrid parseGrid parseRunner parseScenarios prepare rangeField saveGrid smoothPath solveEscape solveRunner
  clearance fieldOfView findRegions findAnyAnglePath
  Crowd loadCrowd planCrowd saveCrowd
`);

const { distanceField, findPath, findRoute, Grid, GridwaveError, RunnerSimulation, rangeField } = gridwave;
const grid = new Grid(2, 1);
const [from, to] = [0, 1].map((x) => ({ x, y: 0 }));
const game = gridwave.generateRunner({ size: 4, runners: 1, turns: 1, seed: 1 });

/** A name, an example, its methods and its other properties. */
const MEMBERS = [
  ["Grid", Grid, "fromWalls fromCosts", "prototype"],
  ["a grid", grid, "isWall setWall getCost setCost toCosts view", "width height"],
  ["a grid's shape", grid, "fill setLayout setEdge isEdgeOpen edges setLink getLink links", "layout"],
  ["a path", findPath(grid, from, to), "at toJSON", "cost length coords complete links"],
  ["a route", findRoute(grid, from, [to]), "at toJSON", "cost length coords complete links order"],
  ["a distance field", distanceField(grid, to), "at toArray next pathFrom cells source", "width height"],
  ["a range field", rangeField(grid, from), "at toArray pathTo cells source", "width height"],
  ["a view", grid.view(), "isWall getCost toCosts", "width height"],
  ["regions", gridwave.findRegions(grid), "", "count sizes labels"],
  [
    "a crowd",
    new gridwave.Crowd(grid),
    "add remove setGoal gather hold place positionOf stateOf positions step",
    "size",
  ],
  ["a crowd's plan", gridwave.planCrowd(grid, [{ from, to }]), "at pathOf", "complete reason ticks arrivals"],
  ["a simulation", new RunnerSimulation(game), "step run result runners walls", "done"],
  ["an error", new GridwaveError("INVALID_INPUT", "", { line: 1, column: 1 }), "toString", "name code line column"],
];

test("the exports are those listed", () => {
  expect(Object.keys(gridwave).sort()).toEqual(EXPORTS.toSorted());
});

test("gridwave/maps exports those listed", async () => {
  expect(Object.keys(await import("gridwave/maps")).sort()).toEqual(["detectFormat", "listChoices", "readMap"]);
});

test.each(MEMBERS)("%s keeps its members", (_, example, methods, properties) => {
  expect(words(methods).filter((name) => typeof example[name] !== "function")).toEqual([]);
  expect(words(properties).filter((name) => example[name] === undefined)).toEqual([]);
});

describe("with exactOptionalPropertyTypes", () => {
  const programs = join(ROOT, "tests/package/programs");
  const scratch = useScratch();
  let project;
  beforeAll(() => {
    project = install(scratch(), pack(scratch()));
  });

  test.each(readdirSync(programs))("%s compiles", (file) => {
    copyFileSync(join(programs, file), join(project, file));
    const flags = words("--noEmit --strict --exactOptionalPropertyTypes --target es2022 --module nodenext");
    expect(outputIn(project, join(ROOT, "node_modules/.bin/tsc"), [...flags, file])).toBe("");
  });
});

describe("every type that a public declaration mentions", () => {
  const ENTRIES = ["index", "element/index", "maps/index"].map((entry) => join(ROOT, "dist/types", `${entry}.d.ts`));
  const read = (file) => readFileSync(file, "utf8").replace(/\/\*.*?\*\//gs, "");
  const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
  const listedIn = (list) => all(list, /(\w+)(?: as \w+)?\s*(?:,|$)/g);

  /** Each name that `entry` exports, as it was declared, with the text of the file that declares it. */
  const exportsOf = (entry) =>
    [...read(entry).matchAll(/^export (?:type )?\{(.*)\} from "(.*)\.js"/gm)].flatMap(([, list, path]) =>
      listedIn(list).map((name) => ({ name, text: read(join(dirname(entry), `${path}.d.ts`)) })),
    );

  /** The package's own types that the declaration of `name` mentions. */
  function mentionedBy({ name, text }) {
    const imported = all(text, /^import (?:type )?\{(.*)\}/gm).flatMap(listedIn);
    const own = [...imported, ...all(text, /^(?:export )?(?:declare )?(?:class|interface|type) (\w+)/gm)];
    const heading = new RegExp(`^export [a-z ]*\\b${name}\\b`);
    const declarations = text.split(/\n(?=\w)/).filter((statement) => heading.test(statement));
    expect(declarations, name).not.toHaveLength(0);
    return all(declarations.join("\n"), /(\w+)/g).filter((word) => own.includes(word));
  }

  test("can be imported by name", () => {
    const exported = ENTRIES.flatMap(exportsOf);
    const mentioned = new Set(exported.flatMap(mentionedBy));
    expect([...mentioned].filter((type) => !exported.some(({ name }) => name === type))).toEqual([]);
  });
});
