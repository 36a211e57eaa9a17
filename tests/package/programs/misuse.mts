// What would be refused when run does not compile. It is compiled, never run.
import * as library from "gridwave";

declare const grid: library.Grid;
declare const at: library.Point;
declare const steps: library.StepOptions;
declare const moves: library.MoveOptions;
declare const path: library.PathOptions;
declare const field: library.FieldOptions;
declare const route: library.RouteOptions;
declare const plan: library.PlanOptions;

const view: library.GridView = grid.view();
library.findPath(view, at, at, path);
library.rangeField(view, at, moves);
library.findRoute(view, at, [at], route);
library.isReachable(view, at, [at], steps);
library.isReachable(view, at, at, path);
library.findPath(view, at, at, moves);
library.distance(view, at, at, { closest: true });
library.rangeField(view, at, { closest: false });
library.prepare(view, steps);
library.findRegions(view, steps);
library.planCrowd(view, [], steps);
library.planCrowd(view, [], plan);
new library.Crowd(view, steps);

// @ts-expect-error: a view is read-only.
view.setWall(at);
// @ts-expect-error: a view is read-only.
view.setCost(at, 1);
// @ts-expect-error: a view is read-only.
view.fill({ ...at, width: 1, height: 1 }, 1);
// @ts-expect-error: a view is read-only.
view.setLayout({ wrap: "x" });
// @ts-expect-error: a view is read-only.
view.setEdge(at, at, "wall");
// @ts-expect-error: a view is read-only.
view.setLink(at, at, 1);
// @ts-expect-error: a view has no views.
view.view();
// @ts-expect-error: a field cannot stop short.
library.rangeField(grid, at, { closest: true });
// @ts-expect-error: a field cannot stop short.
library.distanceField(grid, at, { closest: true });
// @ts-expect-error: a route cannot stop short.
library.findRoute(grid, at, [at], { closest: true });
// @ts-expect-error: a route cannot stop short.
library.findKeyPath(grid, at, at, [], { closest: true });
// @ts-expect-error: these are another call's options.
library.rangeField(grid, at, path);
// @ts-expect-error: these are another call's options.
library.distanceField(grid, at, route);
// @ts-expect-error: these are another call's options.
library.findRoute(grid, at, [at], path);
// @ts-expect-error: these are another call's options.
library.findKeyPath(grid, at, at, [], route);
// @ts-expect-error: these are another call's options.
library.findPath(grid, at, at, field);
// @ts-expect-error: these are another call's options.
library.distance(grid, at, at, route);
// @ts-expect-error: these are another call's options.
library.isReachable(grid, at, at, plan);
// @ts-expect-error: these are another call's options.
library.prepare(grid, moves);
// @ts-expect-error: these are another call's options.
library.findRegions(grid, moves);
// @ts-expect-error: these are another call's options.
new library.Crowd(grid, plan);
// @ts-expect-error: these are another call's options.
library.planCrowd(grid, [], moves);
