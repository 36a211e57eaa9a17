// The sections that hold a grid's layout, edges and links. Loading calls the grid's own setters, which check each
// value.

import { wordsOf } from "../engine/shape.js";
import type { Terrain } from "../engine/terrain.js";
import { GridwaveError, invalid } from "../error.js";
import { edgesOf, isEdgeOpen, type Layout, layoutOf, setEdge, setLayout, setLink } from "../grid/shape.js";
import { pack, unpack } from "../points.js";
import { type Draft, damaged, type Section, type SectionKind } from "./sections.js";

/** By their stored numbers. */
const HEXES: Layout["hex"][] = ["none", "odd-r", "even-r", "odd-q", "even-q"];
const WRAPS: Layout["wrap"][] = ["none", "x", "y", "both"];
const STATES = ["wall", "one-way"] as const;

/** A section whose body is records of `width` words. */
interface ShapeKind extends SectionKind {
  readonly width: number;
  recordsOf(terrain: Terrain): (readonly number[])[];
  apply(terrain: Terrain, record: Uint32Array): void;
}

function check(isSound: unknown, fault: string): void {
  if (!isSound) throw invalid(fault);
}

export const SHAPE_KINDS: readonly ShapeKind[] = [
  {
    tag: "LAYO",
    version: 1,
    isRequired: true,
    width: 2,
    recordsOf(terrain): number[][] {
      const { hex, wrap } = layoutOf(terrain);
      return hex === "none" && wrap === "none" ? [] : [[HEXES.indexOf(hex), WRAPS.indexOf(wrap)]];
    },
    apply(terrain, [hex, wrap]): void {
      check(HEXES[hex] && WRAPS[wrap] && hex + wrap, "a value has no meaning");
      check(!terrain.shape.describe(), "the layout comes twice, or after an edge or a link");
      setLayout(terrain, { hex: HEXES[hex], wrap: WRAPS[wrap] });
    },
  },
  {
    tag: "EDGE",
    version: 1,
    isRequired: true,
    width: 3,
    recordsOf: (terrain) =>
      edgesOf(terrain).map(({ a, b, state }) => [pack(a.x, a.y), pack(b.x, b.y), STATES.indexOf(state)]),
    apply(terrain, [one, other, state]): void {
      const [a, b] = [unpack(one), unpack(other)];
      check(STATES[state], "a value has no meaning");
      check(isEdgeOpen(terrain, a, b) && isEdgeOpen(terrain, b, a), "an edge comes twice");
      setEdge(terrain, a, b, STATES[state]);
    },
  },
  {
    tag: "LINK",
    version: 1,
    isRequired: true,
    width: 3,
    recordsOf: ({ shape }) => [...shape.links.values()],
    apply(terrain, [from, to, cost]): void {
      const before = terrain.shape.links.size;
      setLink(terrain, unpack(from), unpack(to), cost);
      check(terrain.shape.links.size > before, "a link comes twice, or costs 0");
    },
  },
];

export function draftShape(terrain: Terrain): Draft[] {
  return SHAPE_KINDS.flatMap((kind) => {
    const records = kind.recordsOf(terrain);
    const bytes = new Uint8Array(wordsOf(records, kind.width * records.length).buffer);
    return records.length ? [{ kind, words: [], blocks: [bytes] }] : [];
  });
}

export function readShape(terrain: Terrain, kind: ShapeKind, { body }: Section): void {
  const { tag, width } = kind;
  if (body.length % (4 * width)) throw damaged(`its ${tag} section ends inside a record`);
  const words = new Uint32Array(body.slice().buffer);
  for (let at = 0; at < words.length; at += width) {
    try {
      kind.apply(terrain, words.subarray(at, at + width));
    } catch (error) {
      if (!(error instanceof GridwaveError)) throw error;
      throw damaged(`in record ${at / width + 1} of its ${tag} section, ${error.message}`);
    }
  }
}
