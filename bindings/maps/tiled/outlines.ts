// Reads the shape of an object that is no tile, on a map or in a tile's collision editor.
import { quote } from "../../error.js";
import { numberIn } from "../decimal.js";
import type { Fields } from "../editors/fields.js";
import type { Position } from "../reader.js";
import {
  capsule,
  ellipse,
  minus,
  ORIGIN,
  plus,
  rectangle,
  rotation,
  type Shape,
  type Transform,
} from "../shapes/shape.js";

/** Further out, a number is too coarse to tell a millionth of a pixel. */
const FARTHEST = 2 ** 32;

export const POINT_LISTS = ["polygon", "polyline"] as const;

const MEASURES = ["x", "y", "width", "height", "rotation"];

/** A missing measure is 0, but a null is how JSON writes NaN. */
export function checkMeasures(object: Fields): void {
  const lost = object.keys().find((key) => !object.has(key) && MEASURES.includes(key));
  if (lost) throw object.fault(`${lost} must be a number, not null`);
}

/** `Fields` would spell out a place for each point, which takes longer than drawing it. */
export function pointsOf(object: Fields, kind: (typeof POINT_LISTS)[number]): Position[] {
  return object.list(kind, []).map((written, index) => {
    const { x, y } = Object(written);
    const point = { x: numberIn(x), y: numberIn(y) };
    if (Number.isFinite(point.x + point.y)) return point;
    throw object.fault(`point ${index + 1} must be two numbers, not ${quote(x)} and ${quote(y)}`);
  });
}

/** Relative to the object's position, before it is projected and turned. */
export function outlineOf(object: Fields): Shape[] {
  for (const kind of POINT_LISTS) {
    const points = pointsOf(object, kind);
    if (points.length > 0)
      return points.some(({ x, y }) => x !== points[0].x || y !== points[0].y) ? [{ kind, points }] : [];
  }
  const [width, height] = [object.number("width", 0), object.number("height", 0)];
  if (object.get("point") || object.has("text") || (width === 0 && height === 0)) return [];
  if (object.get("capsule")) return capsule(width, height);
  return [(object.get("ellipse") ? ellipse : rectangle)(0, 0, width, height)];
}

/** From pixels relative to the object's position to the screen. An object turns clockwise about its position. */
export function placementOf(object: Fields, pixelOf: Transform): Transform {
  const pivot = pixelOf({ x: object.number("x", 0), y: object.number("y", 0) });
  const turn = rotation(object.number("rotation", 0));
  return (point): Position => {
    const placed = plus(pivot, turn(point));
    if (Math.abs(placed.x) <= FARTHEST && Math.abs(placed.y) <= FARTHEST) return placed;
    throw object.fault(`a point lies more than ${FARTHEST} pixels out`);
  };
}

/** As `placementOf`, for an outline. That lies flat on the map, so it is projected as the tiles are. */
export function flatPlacementOf(object: Fields, pixelOf: Transform): Transform {
  const [place, corner] = [placementOf(object, pixelOf), pixelOf(ORIGIN)];
  return (point) => place(minus(pixelOf(point), corner));
}
