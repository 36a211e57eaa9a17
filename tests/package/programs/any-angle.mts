// Paths at any angle.
import { type AnyAngleOptions, type AnyAnglePath, findAnyAnglePath, Grid, type Point } from "gridwave";

const body: AnyAngleOptions = { radius: 0.25, avoid: undefined };
const way: AnyAnglePath | null = findAnyAnglePath(new Grid(8, 8), { x: 0.5, y: 0 }, { x: 7, y: 7 }, body);
export const points: Point[] | undefined = way?.points;
export const cost: number | undefined = way?.cost;
