// The shortest way at any angle, the slow and obvious way: Dijkstra's search over a visibility graph, in whole numbers.

const FINE = 256;
const fine = ({ x, y }) => ({ x: Math.round((x + 0.5) * FINE), y: Math.round((y + 0.5) * FINE) });
const cross = (a, b, x, y) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Whether a segment enters a box, whose sides are not part of it. */
function enters(a, b, { left, top, right, bottom }) {
  if (Math.max(a.x, b.x) <= left || Math.min(a.x, b.x) >= right) return false;
  if (Math.max(a.y, b.y) <= top || Math.min(a.y, b.y) >= bottom) return false;
  if (a.x === b.x && a.y === b.y) return true;
  const sides = [
    cross(a, b, left, top),
    cross(a, b, right, top),
    cross(a, b, left, bottom),
    cross(a, b, right, bottom),
  ];
  return Math.min(...sides) < 0 && Math.max(...sides) > 0;
}

const touches = (a, b, { x, y }) =>
  cross(a, b, x, y) === 0 && (x - a.x) * (x - b.x) + (y - a.y) * (y - b.y) <= 0 && gap(a, { x, y }) <= gap(a, b);

/** The walls, grown by the radius so that the body is a point; where two meet at a corner; and the possible bends. */
function obstaclesOf({ width, height }, isWall, radius) {
  const [boxes, pinches, corners] = [[], [], []];
  const boxOf = (x, y, wide, high) => ({
    left: x * FINE - radius,
    top: y * FINE - radius,
    right: (x + wide) * FINE + radius,
    bottom: (y + high) * FINE + radius,
  });
  for (let y = -1; y <= height; y++) {
    for (let x = -1; x <= width; x++) {
      const block = [isWall(x, y), isWall(x + 1, y), isWall(x, y + 1), isWall(x + 1, y + 1)];
      // A box takes in the next wall too, which closes the seam between them.
      if (block[0]) boxes.push(boxOf(x, y, block[1] ? 2 : 1, 1));
      if (block[0] && block[2]) boxes.push(boxOf(x, y, 1, 2));
      if (block.every(Boolean)) boxes.push(boxOf(x, y, 2, 2));
      const middle = { x: (x + 1) * FINE, y: (y + 1) * FINE };
      const walls = block.filter(Boolean).length;
      if (walls === 2 && block[0] === block[3]) pinches.push(middle);
      if (walls !== 1) continue;
      const wall = block.indexOf(true);
      corners.push({ x: middle.x + (wall & 1 ? -radius : radius), y: middle.y + (wall & 2 ? -radius : radius) });
    }
  }
  return { boxes, pinches, corners };
}

/** The length of the shortest way, or Infinity, and a test of whether the body can slide between two points. */
export function visibilityGraph(map, from, to, { radius: given = 0, avoid = [] } = {}) {
  const { width, height, data } = map;
  const [start, goal, radius] = [fine(from), fine(to), Math.round(given * FINE)];
  const isUnder = (cell, end) => {
    const apart = Math.max(Math.abs(fine(cell).x - end.x), Math.abs(fine(cell).y - end.y));
    return radius ? apart < FINE / 2 + radius : apart <= FINE / 2;
  };
  const avoided = new Set(
    avoid.filter((cell) => !isUnder(cell, start) && !isUnder(cell, goal)).map(({ x, y }) => y * width + x),
  );
  const isWall = (x, y) =>
    x < 0 || y < 0 || x >= width || y >= height || !data[y * width + x] || avoided.has(y * width + x);
  const { boxes, pinches, corners } = obstaclesOf(map, isWall, radius);
  const isClear = (a, b) => !boxes.some((box) => enters(a, b, box)) && !pinches.some((pinch) => touches(a, b, pinch));
  const canSlide = (a, b) => isClear(fine(a), fine(b));
  if (!isClear(start, start) || !isClear(goal, goal)) return { length: Infinity, canSlide };

  const waiting = [start, goal, ...corners.filter((corner) => isClear(corner, corner))];
  for (const node of waiting) node.cost = node === start ? 0 : Infinity;
  for (;;) {
    const [nearest] = waiting.sort((a, b) => b.cost - a.cost || 0).splice(-1);
    if (nearest === goal || nearest.cost === Infinity) return { length: goal.cost / FINE, canSlide };
    for (const node of waiting) {
      const cost = nearest.cost + gap(nearest, node);
      if (cost < node.cost && isClear(nearest, node)) node.cost = cost;
    }
  }
}

export const RADII = [0, 0, 1 / 256, 0.25, 0.3, 0.5, 0.5, 129 / 256, 0.75, 1, 1.5, 2.2];

export const mapOf = (width, height, isWall) => ({
  width,
  height,
  data: Uint8Array.from({ length: width * height }, (_, cell) =>
    isWall(cell % width, Math.floor(cell / width)) ? 0 : 1,
  ),
});

/** On each axis: a cell's centre, a line between cells, where the body touches such a line, or anywhere. */
export function someEnd({ width, height }, radius, roll) {
  const along = (side) => {
    const line = (roll(8) ? roll(side + 1) : roll(2) * side) - 0.5;
    const place = [line + 0.5, line + 0.5, line, line + radius, line - radius, line + roll(1000) / 1000][roll(6)];
    return Math.min(Math.max(place, -0.5), side - 0.5);
  };
  return { x: along(width), y: along(height) };
}
