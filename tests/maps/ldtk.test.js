// LDtk projects: levels, IntGrid layers, entities and bad files.
import { listChoices, readMap } from "gridwave/maps";
import { expect, test } from "vitest";
import { at, costs, intGrid, level, project } from "./editor-files.js";

const WALLS = intGrid("Walls", [1, 0, 1, 0, 0, 0]);
const MUD = intGrid("Mud", [2, 2, 2, 0, 0, 0]);

/** Each layer is its name, its cells, and its values' identifiers or whole definitions. */
function defined(layers, entities = [], ...otherInstances) {
  const define = (value, index) => ({ value: index + 1, identifier: value, ...(typeof value === "object" && value) });
  const intGridValuesGroups = [
    { uid: 1, identifier: "Solids" },
    { uid: 2, identifier: null },
  ];
  const definitions = layers.map(([, , ...values], uid) => ({
    uid,
    intGridValues: values.map(define),
    intGridValuesGroups,
  }));
  const instances = layers.map(([name, cells], layerDefUid) => intGrid(name, [...cells].map(Number), { layerDefUid }));
  const levels = [level("A", ...instances, ...otherInstances)];
  return JSON.stringify({ jsonVersion: "1.5.3", defs: { layers: definitions, entities }, levels });
}

const CAVE = defined([["Ground", "012300", "wall", "water", "ladder"]]);
const SOIL = defined([["Ground", "012000", "dirt", "stone", "lava"]]);

test.each([
  ["a wall name is a wall, and other names are floor", CAVE, {}, "101/111"],
  ["a legend leaves named walls standing", CAVE, { legend: { 2: 5 } }, "105/111"],
  ["a legend overrides a name", CAVE, { legend: { wall: 2, ladder: 0, 0: 3 } }, "321/033"],
  ["an identifier overrides a number", CAVE, { legend: { water: 5, 2: 7 } }, "105/111"],
  ["a legend with a wall leaves the rest as floor", SOIL, { legend: { stone: 0 } }, "110/111"],
  ["a legend may name a value that is not painted", SOIL, { legend: { lava: 0 } }, "111/111"],
  ["the only painted value is a wall", defined([["Ground", "020000", "dirt", "stone"]]), {}, "101/111"],
  ["a lone ladder is floor beside a defined wall", defined([["Ground", "020000", "wall", "ladder"]]), {}, "111/111"],
  [
    "a group's name counts",
    defined([["a", "120000", { identifier: null, groupUid: 1 }, { identifier: "rug", groupUid: 2 }]]),
    {},
    "011/111",
  ],
  [
    "an old value is numbered by its place",
    defined([["a", "120000", ...["rug", "wall"].map((identifier) => ({ identifier, value: undefined }))]]),
    {},
    "101/111",
  ],
])("%s", (_, file, options, expected) => {
  expect([readMap(file, options).format, costs(file, options)]).toEqual(["ldtk", expected]);
});

test("values that are taken as floor get a note, until the legend settles them", () => {
  expect(readMap(CAVE).notes).toEqual([expect.stringContaining('2 "water", 3 "ladder"')]);
  expect(readMap(CAVE, { legend: { wall: 0 } }).notes).toEqual([]);
});

test.each([
  [SOIL, {}, /legend.*1 "dirt", 2 "stone"$/],
  [SOIL, { legend: { dirt: 2 } }, /value 2 "stone" is a wall/],
  [defined([["a", "120000", "wall", null]]), {}, /value 2 is a wall/],
  [CAVE, { legend: { swamp: 3 } }, /"wall", "water", "ladder", not "swamp"/],
])("a value that nothing settles, or an unknown identifier, is refused: %#", (file, options, words) => {
  expect(() => readMap(file, options)).toThrow(words);
});

test("the layers that speak of walls are read, and the others left", () => {
  const file = defined([
    ["Biome", "121212", "sand", "snow"],
    ["Collisions", "100000", null],
    ["Props", "001200", "block", "rug"],
  ]);
  expect([costs(file), listChoices(file).chosenLayers]).toEqual(["010/111", ["Collisions", "Props"]]);
  expect(readMap(file).notes[0]).toContain('"Collisions", "Props"');
});

test("an old entity has the size and pivot of its definition", () => {
  const entityInstances = [{ __identifier: "Cart", defUid: 9, px: [47, 31] }];
  const things = { __identifier: "Things", __type: "Entities", __gridSize: 16, entityInstances };
  const file = defined([["a", "000000"]], [{ uid: 9, width: 48, height: 48, pivotX: 1, pivotY: 1 }], things);
  expect(readMap(file).marks.Cart).toEqual([at(1, 0)]);
});

test("several layers give walls first, and then the dearest cost", () => {
  expect(
    costs(project([level("A", intGrid("Walls", [1, 0, 2, 0, 0, 0]), intGrid("Mud", [2, 3, 3, 0, 0, 0]))]), {
      layer: ["Walls", "Mud"],
      legend: { 1: 0, 2: 5, 3: 4 },
    }),
  ).toBe("045/111");
});

test("a level is found in a world, by its full name if it shares its own", () => {
  const file = project(
    [],
    [
      { identifier: "Up", levels: [level("A", WALLS), level("B", MUD)] },
      { identifier: "Down", levels: [level("A", MUD)] },
    ],
  );
  expect([costs(file, { level: "B" }), costs(file, { level: "Up/A" })]).toEqual(["000/111", "010/111"]);
  expect(() => readMap(file, { level: "A" })).toThrow('"Up/A", "Up/B", "Down/A"');
});

test("a separate level file is read through its project, or alone", () => {
  const file = project(
    ["A", "B"].map((identifier) => ({ identifier, layerInstances: null, externalRelPath: `p/${identifier}.ldtkl` })),
  );
  const files = { "p/B.ldtkl": JSON.stringify(level("B", WALLS)) };
  expect([costs(file, { level: "B", open: (path) => files[path] }), costs(files["p/B.ldtkl"])]).toEqual([
    "010/111",
    "010/111",
  ]);
  expect(() => readMap(file, { level: "A" })).toThrow("p/A.ldtkl");
});

test.each(["```json\n", "// saved\r\n", "/* saved */\n"])("a file that starts with %j is refused as LDtk", (start) => {
  expect(() => readMap(start + CAVE)).toThrow(/LDtk file.*not valid JSON/);
});

test("an old list of painted cells is read", () => {
  const old = intGrid("Walls", undefined, { intGrid: [{ coordId: 4, v: 0 }] });
  expect(costs(project([level("A", old)]), { legend: { 1: 7 } })).toBe("111/171");
});

test("an entity marks the cell of its centre, and pixels include offsets", () => {
  const entityInstances = [{ __identifier: "__proto__", px: [24, 32], __pivot: [0.5, 1], width: 16, height: 16 }];
  const entities = { __identifier: "Things", __type: "Entities", __gridSize: 8, __pxTotalOffsetX: 32, entityInstances };
  const { marks, centreOf } = readMap(project([level("A", entities, { ...WALLS, __pxTotalOffsetX: 16 })]));
  expect([Object.entries(marks), centreOf(at(0, 0))]).toEqual([[["__proto__", [at(2, 1)]]], at(24, 8)]);
});

test.each([
  ['"A", "B"', [level("A", WALLS), level("B", WALLS)], {}],
  ['no level named "C"', [level("A", WALLS)], { level: "C" }],
  ['"Sand", "Mud"', [level("A", { ...MUD, __identifier: "Sand" }, MUD)], {}],
  ["no IntGrid layer", [level("A")], {}],
  ["different grid sizes", [level("A", WALLS, { ...MUD, __gridSize: 8 })], { layer: ["Walls", "Mud"] }],
  ["holds 2 values", [level("A", intGrid("a", [0, 0]))], {}],
  ["entry 6", [level("A", intGrid("a", [0, 0, 0, 0, 0, null]))], {}],
  ["the limit is", [level("A", { ...WALLS, __cWid: 1e6 })], {}],
  ["must be an IntGrid value", [level("A", WALLS)], { legend: { "#": 0 } }],
])("a bad file or choice is refused: %s", (words, levels, options) => {
  expect(() => readMap(project(levels), options)).toThrow(words);
});

test("a lone value that is read as a wall against its identifier has a note", () => {
  const definition = { uid: 1, identifier: "Ground", intGridValues: [{ value: 1, identifier: "floor" }] };
  const ground = { ...WALLS, __identifier: "Ground", layerDefUid: 1, __cWid: 2, __cHei: 1, intGridCsv: [0, 1] };
  const file = JSON.stringify({ jsonVersion: "1.5.3", defs: { layers: [definition] }, levels: [level("A", ground)] });
  expect(readMap(file).notes).toEqual([expect.stringContaining('only 1 "floor" painted')]);
});
