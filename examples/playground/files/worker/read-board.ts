// Makes a board from the user's text or files. The worker loads this, and with it the readers, on first use.
import { type LoadedMap, readMap } from "gridwave/maps";
import type { BoardContents } from "../../model/contents.js";
import { checkSize, terrainOf, withEnds } from "../../worker/boards.js";
import { report } from "../../worker/report.js";
import { textIn } from "../../worker/text.js";
import { savedSettings, withSavedMarkers } from "../saved-board.js";
import type { Attempt, FileKind, Outcome, Reading, ReadOptions, ReadRequest } from "../types.js";
import { choicesOf } from "./choices.js";
import { type Gathered, gather } from "./gather.js";
import type { KnownFile } from "./kinds.js";
import { parseLegend } from "./legend.js";
import { markedEnds } from "./marked-ends.js";
import { readableData } from "./pictures.js";
import { isLeverMaze, isRunnerGame } from "./puzzle-text.js";
import { Shelf } from "./shelf.js";
import { forThePage } from "./wording.js";

/** What belongs with a map even when the grid does not need it, such as a tileset's picture. */
const COMPANIONS: Partial<Record<FileKind, FileKind[]>> = {
  tiled: ["part", "picture"],
  ldtk: ["ldtk-level", "picture"],
  "ldtk-level": ["picture"],
};

function notesOnFiles({ map, others, spare, unasked }: Gathered, { opened }: Shelf): string[] {
  const borrowed = spare.filter((file) => opened.has(file));
  const idle = others.filter((file) => !opened.has(file) && !COMPANIONS[map.kind]?.includes(file.kind));
  const joined = unasked.filter((file) => !idle.includes(file));
  return [
    ...joined.map(({ name }) => `${name} has joined ${map.name}, which uses a file of that name.`),
    ...borrowed.map(
      ({ name }) =>
        `The map names ${name}, so the file of that name that you opened before was used. If it means another, open that now.`,
    ),
    ...idle.map(({ name }) => `${name} was left out, since ${map.name} does not use it.`),
  ];
}

async function read(file: KnownFile, options: ReadOptions, { open }: Shelf): Promise<LoadedMap> {
  if (file.data.length === 0) throw new Error("it is empty");
  const text = file.kind === "text" ? textIn(file.data) : "";
  if (isRunnerGame(text)) throw new Error("this is a Maze Runner game; load it in the Maze Runner view");
  const [data, legend] = [await readableData(file), parseLegend(options.legend)];
  try {
    return readMap(data, { ...options, legend, open });
  } catch (error) {
    throw isLeverMaze(text) ? new Error("this is a lever maze; load it in the Lever maze view") : error;
  }
}

function contentsOf(map: LoadedMap, file: KnownFile, notes: string[]): BoardContents {
  const { grid, format, marks } = map;
  checkSize(grid);
  const terrain = terrainOf(grid);
  const saved = format === "gridwave" && withSavedMarkers(file.data as Uint8Array, terrain, notes);
  if (saved) return saved;
  const contents = withEnds(grid, terrain, markedEnds(map, terrain.costs, notes));
  if (format !== "text" || !("L" in marks) || !isLeverMaze(textIn(file.data))) return contents;
  notes.push("This is a lever maze, so its lever became a stop. The Lever maze view solves it by the puzzle's rules.");
  return { ...contents, markers: [...contents.markers, { kind: "stop", ...marks.L[0] }] };
}

/** A bad map is a `Refusal`, since another layer or one more file may mend it. */
async function attempt(gathered: Gathered): Promise<Attempt> {
  const { id, map: file, others, spare } = gathered;
  const choices = choicesOf(file, gathered.options, [...others, ...spare]);
  const options = { ...gathered.options, level: choices.levels?.chosen[0] };
  const shelf = new Shelf([...others, ...spare]);
  const reading = (): Reading => {
    const files = [file, ...others, ...spare.filter((one) => shelf.opened.has(one))];
    return { id, kind: file.kind, files, options: gathered.options, ...choices, missing: shelf.missing };
  };
  try {
    const map = await read(file, options, shelf);
    const notes = [...map.notes.map(forThePage), ...notesOnFiles(gathered, shelf)];
    const contents = contentsOf(map, file, notes);
    const settings = map.format === "gridwave" ? savedSettings(file.data as Uint8Array, notes) : undefined;
    return { contents, settings, notes, reading: reading() };
  } catch (error) {
    return { problem: forThePage((error as Error).message), reading: reading() };
  }
}

/** It never rejects, so that the page can tell a fault of the input from a failure of the worker. */
export function readBoard(request: ReadRequest): Promise<Outcome> {
  report("Reading the map");
  return gather(request)
    .then(attempt)
    .catch((error: Error) => ({ problem: error.message }));
}
