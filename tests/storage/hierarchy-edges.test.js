// The check of each edge in a saved hierarchy. The files here have too few edges to serve, but that is checked later.
import { loadGrid } from "gridwave";
import { describe, expect, test } from "vitest";
import { mapIn, nodesIn, savedFile, withNodes } from "../support/saved.js";
import { at, costOfStep, isSame } from "../support/walking.js";

const STRAIGHT = 15_994_428;
const DIAGONAL = 22_619_537;
const NO_MIDDLE = -1;
const PAIRS_PER_CASE = 40;
const [PASSES, BAD_EDGE, BAD_SHORTCUT, BAD_RANK] = [/lacks edges/, /wrong cost/, /sum of two edges/, /ranks/];

const placeOf = ({ cell }) => at(cell & 0xffff, cell >>> 16);

/** Goes diagonally and then straight, or else across and then down. */
function walk(map, diagonal, from, to) {
  let [cost, isOpen] = [0, true];
  for (let here = from; !isSame(here, to); ) {
    const dx = Math.sign(to.x - here.x);
    const dy = dx && diagonal === "never" ? 0 : Math.sign(to.y - here.y);
    const next = at(here.x + dx, here.y + dy);
    cost += dx && dy ? DIAGONAL : STRAIGHT;
    isOpen &&= costOfStep(map, here, next, diagonal) < Infinity;
    here = next;
  }
  return { cost, isOpen };
}

describe.each([
  ["four-way", "never"],
  ["eight-way", "both-open"],
])("a %s edge", (name, diagonal) => {
  const saved = savedFile(`1-hierarchy-${name}`);
  const map = mapIn(saved);
  const places = nodesIn(saved).map(placeOf);
  const pairs = places.flatMap((from, low) =>
    places.slice(low + 1).map((to, above) => ({
      low,
      high: low + 1 + above,
      isStraight: from.x === to.x || from.y === to.y,
      up: walk(map, diagonal, from, to),
      down: walk(map, diagonal, to, from),
    })),
  );

  const withOnlyEdge = ({ low, high, up }, error) =>
    withNodes(saved, (nodes) => {
      for (const node of nodes) node.edges = [];
      nodes[low].edges.push({ cost: up.cost + error, to: high, middle: NO_MIDDLE });
    });

  const isOpen = ({ up, down }) => up.isOpen && down.isOpen;

  test.each([
    ["passes if it is open from both ends", isOpen, 0, PASSES],
    ["may not be too cheap", isOpen, -1, BAD_EDGE],
    ["may not be too dear", isOpen, 1, BAD_EDGE],
    ["may not cost NaN", isOpen, NaN, BAD_EDGE],
    ["may not go straight through a wall", ({ isStraight, up }) => isStraight && !up.isOpen, 0, BAD_EDGE],
    ["may not be blocked from its lower end", ({ up, down }) => !up.isOpen && down.isOpen, 0, BAD_EDGE],
    ["may not be blocked from its higher end", ({ up, down }) => up.isOpen && !down.isOpen, 0, BAD_EDGE],
  ])("%s", (_, isWanted, error, message) => {
    const wanted = pairs.filter(isWanted).slice(0, PAIRS_PER_CASE);
    expect(wanted).not.toHaveLength(0);
    for (const pair of wanted) expect(() => loadGrid(withOnlyEdge(pair, error))).toThrow(message);
  });
});

describe("a shortcut", () => {
  /** Keeps a real shortcut and its two halves, after `change` has had its way with them. */
  function withShortcut(change) {
    return withNodes(savedFile("1-hierarchy-four-way"), (nodes) => {
      const halvesOf = (rank, { to, middle }) =>
        [rank, to].map((end) => nodes[middle].edges.find((edge) => edge.to === end));
      const { rank, shortcut, halves } = nodes
        .flatMap(({ edges }, rank) => edges.map((shortcut) => ({ rank, shortcut })))
        .filter(({ shortcut }) => shortcut.middle !== NO_MIDDLE)
        .map(({ rank, shortcut }) => ({ rank, shortcut, halves: halvesOf(rank, shortcut) }))
        .find(({ halves }) => halves.every(({ middle }) => middle === NO_MIDDLE));
      for (const node of nodes) node.edges = [];
      nodes[shortcut.middle].edges = halves;
      nodes[rank].edges = [shortcut];
      change({ nodes, rank, shortcut, halves });
    });
  }

  /** The sum is right, but unpacking such a shortcut need not end. */
  function moveMiddleUp({ nodes, shortcut }) {
    const top = nodes.length - 1;
    nodes[top].edges = nodes[shortcut.middle].edges;
    shortcut.middle = top;
  }

  function dropHalf({ shortcut, halves }) {
    halves.pop();
    shortcut.cost = Infinity;
  }

  test.each([
    ["passes as it was saved", () => {}, PASSES],
    ["may not be cheaper than its halves", ({ shortcut }) => shortcut.cost--, BAD_SHORTCUT],
    ["may not be dearer than its halves", ({ shortcut }) => shortcut.cost++, BAD_SHORTCUT],
    ["may not lack a half, even at an infinite cost", dropHalf, BAD_SHORTCUT],
    ["may not go by a higher node", moveMiddleUp, BAD_SHORTCUT],
    ["may not go by a negative node", ({ shortcut }) => Object.assign(shortcut, { middle: -(2 ** 28) }), BAD_SHORTCUT],
    ["may not lead to its own node", ({ shortcut, rank }) => Object.assign(shortcut, { to: rank }), BAD_RANK],
    [
      "may not lead past the last node",
      ({ shortcut, nodes }) => Object.assign(shortcut, { to: nodes.length }),
      BAD_RANK,
    ],
  ])("%s", (_, change, message) => {
    expect(() => loadGrid(withShortcut(change))).toThrow(message);
  });
});
