// What a link holds of each view's work. Strokes become one, and a loaded map leaves its files behind.
import { GENERATOR as BOARD } from "../board/settings.js";
import { GENERATOR as CROWD } from "../crowd/settings.js";
import type { LoadedBoard } from "../files/types.js";
import type { Stroke } from "../model/board.js";
import { PLAIN_LAYOUT } from "../model/contents.js";
import type { OwnPuzzle } from "../puzzles/kinds.js";
import { readSettings } from "../settings.js";
import { costsIn, edgesIn, linksIn, markersIn, paintIn, type Size } from "./board-parts.js";
import { fieldsIn, wholeIn } from "./checks.js";
import { type LinkFormat, LONGEST_JSON } from "./fragment.js";

/** The library's limit. A long, thin map may be longer than any that the playground generates. */
const LONGEST_SIDE = 65_535;
/** Each takes at least a digit and a comma. */
const MOST_NUMBERS = LONGEST_JSON / 2;

const isMap = (piece: LoadedBoard | Stroke): piece is LoadedBoard => "contents" in piece;
const isStroke = (piece: LoadedBoard | Stroke): piece is Stroke => !isMap(piece);

function writeStrokes(strokes: readonly Stroke[]): object | undefined {
  const painted = new Map<number, number>();
  for (const { cells, costs } of strokes) {
    for (const [at, cell] of cells.entries()) if (painted.set(cell, costs[at]).size > MOST_NUMBERS) return undefined;
  }
  const cells = [...painted.keys()].sort((a, b) => a - b);
  return {
    gaps: cells.map((cell, at) => cell - (cells[at - 1] ?? 0)),
    costs: cells.map((cell) => painted.get(cell)),
    edges: strokes.flatMap(({ edges }) => edges),
    markers: strokes.findLast(({ markers }) => markers)?.markers,
    links: strokes.findLast(({ links }) => links)?.links,
  };
}

function readStrokes(value: unknown, size: Size): Stroke {
  const { edges, markers, links } = fieldsIn(value, "the painting");
  return {
    ...paintIn(value, size),
    edges: edgesIn(edges, size, ["open", "wall", "one-way"] as const),
    ...(markers !== undefined && { markers: markersIn(markers, size) }),
    ...(links !== undefined && { links: linksIn(links, size) }),
  };
}

/** The layout is among the address's settings. */
function writeMap({ contents: { costs, markers, edges, links } }: LoadedBoard): object | undefined {
  if (costs.data.length + edges.length + links.length > MOST_NUMBERS) return undefined;
  return { width: costs.width, height: costs.height, costs: [...costs.data], markers, edges, links };
}

function readMap(value: unknown): LoadedBoard {
  const map = fieldsIn(value, "the map");
  const side = (name: string): number => wholeIn(map[name], 1, LONGEST_SIDE, `its ${name}`);
  const size = { width: side("width"), height: side("height") };
  const data = costsIn(map.costs, size.width * size.height);
  const contents = {
    costs: { ...size, data },
    markers: markersIn(map.markers, size, data),
    layout: PLAIN_LAYOUT,
    edges: edgesIn(map.edges, size, ["wall", "one-way"] as const),
    links: linksIn(map.links, size),
  };
  const files = [{ name: "the link", data: "" }];
  return { contents, notes: [], reading: { kind: "saved", files, options: {}, missing: [] } };
}

/** Strokes belong to one generated map, and the settings for that can be edited in the address. */
function checkGround<Ground>(paintedOn: unknown, ground: Ground): Ground {
  if (JSON.stringify(paintedOn) === JSON.stringify(ground)) return ground;
  throw new Error("it was painted on another map than the one that the address now describes");
}

export const BOARD_LINK: LinkFormat<LoadedBoard | Stroke> = {
  noun: "map or painting",
  write({ settings, work }) {
    const loaded = work.find(isMap);
    const [map, strokes] = [loaded && writeMap(loaded), writeStrokes(work.filter(isStroke))];
    if (!strokes) return undefined;
    if (!loaded) return { on: readSettings(BOARD, settings).values, strokes };
    return map && (work.some(isStroke) ? { map, strokes } : { map });
  },
  read(data, settings) {
    const { on, map, strokes } = fieldsIn(data, "the board");
    if (map === undefined) return [readStrokes(strokes, checkGround(on, readSettings(BOARD, settings).values))];
    const loaded = readMap(map);
    return strokes === undefined ? [loaded] : [loaded, readStrokes(strokes, loaded.contents.costs)];
  },
};

export const CROWD_LINK: LinkFormat<Stroke> = {
  noun: "painting",
  write({ settings, work }) {
    const strokes = writeStrokes(work);
    return strokes && { on: readSettings(CROWD, settings).values, strokes };
  },
  read(data, settings) {
    const { on, strokes } = fieldsIn(data, "the painting");
    return [{ ...paintIn(strokes, checkGround(on, readSettings(CROWD, settings).values)), edges: [] }];
  },
};

export const PUZZLE_LINK: LinkFormat<OwnPuzzle> = {
  noun: "puzzle",
  write: ({ work: [{ source }] }) => (source.length > LONGEST_JSON ? undefined : source),
  read(source) {
    if (typeof source !== "string") throw new Error("it holds no text");
    return [{ source }];
  },
};
