// Makes a board from the user's text or files. The worker loads this, and with it the readers, on first use.
import { type LoadedMap, readMap } from "gridwave/maps";
import type { BoardContents } from "../../model/contents.js";
import { checkSize, terrainOf, withEnds } from "../../worker/boards.js";
import { report } from "../../worker/report.js";
import { textIn } from "../../worker/text.js";
import { withSavedMarkers } from "../saved-board.js";
import type { FileKind, Outcome, Reading, ReadOptions, ReadRequest } from "../types.js";
import { choicesOf } from "./choices.js";
import { type Gathered, gather } from "./gather.js";
import type { KnownFile } from "./kinds.js";
import { parseLegend } from "./legend.js";
import { markedEnds } from "./marked-ends.js";
import { readableData } from "./pictures.js";
import { isLeverMaze, isRunnerGame } from "./puzzle-text.js";
import { Shelf } from "./shelf.js";

/** What belongs with a map even when the grid does not need it, such as a tileset's picture. */
const COMPANIONS: Partial<Record<FileKind, FileKind[]>> = {
  tiled: ["part", "picture"],
  ldtk: ["ldtk-level", "picture"],
  "ldtk-level": ["picture"],
};

function notesOnFiles({ map, others, spare }: Gathered, { opened }: Shelf): string[] {
  const borrowed = spare.filter((file) => opened.has(file));
  const idle = others.filter((file) => !opened.has(file) && !COMPANIONS[map.kind]?.includes(file.kind));
  return [
    ...borrowed.map(({ name }) => `The map names ${name}, so the file of that name that you opened before was used.`),
    ...idle.map(({ name }) => `${name} was left out, since ${map.name} does not use it.`),
  ];
}

async function read(file: KnownFile, options: ReadOptions, { open }: Shelf): Promise<LoadedMap> {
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
  const contents = withEnds(grid, terrain, markedEnds(map, notes));
  if (format !== "text" || !("L" in marks) || !isLeverMaze(textIn(file.data))) return contents;
  notes.push("This is a lever maze, so its lever became a stop. The Lever maze view solves it by the puzzle's rules.");
  return { ...contents, markers: [...contents.markers, { kind: "stop", ...marks.L[0] }] };
}

/** A bad map is a `Refusal`, since another layer or one more file may mend it. */
export async function readBoard(request: ReadRequest): Promise<Outcome> {
  report("Reading the map");
  const gathered = await gather(request);
  const { map: file, others, spare } = gathered;
  const choices = choicesOf(file, gathered.options, [...others, ...spare]);
  const options = { ...gathered.options, level: choices.levels?.chosen[0] };
  const shelf = new Shelf([...others, ...spare]);
  const reading = (): Reading => {
    const files = [file, ...others, ...spare.filter((one) => shelf.opened.has(one))];
    return { kind: file.kind, files, options: gathered.options, ...choices, missing: shelf.missing };
  };
  try {
    const map = await read(file, options, shelf);
    const notes = [...map.notes, ...notesOnFiles(gathered, shelf)];
    return { contents: contentsOf(map, file, notes), notes, reading: reading() };
  } catch (error) {
    return { problem: (error as Error).message, reading: reading() };
  }
}
