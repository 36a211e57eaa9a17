// Mouse, pen and touch on the board: using the tool, dragging markers, panning, pinching and the wheel.
import type { Point } from "gridwave";
import { type Board, isEnd } from "../model/board.js";
import type { Marker } from "../model/contents.js";
import { between, gap, isSame } from "../model/points.js";
import type { Stage } from "./stage.js";
import { borderNear, cellsBetween } from "./tiling.js";
import type { Toolbar } from "./toolbar.js";
import { type Editing, pans, type Tool } from "./tools.js";

/** What a pressed pointer does. It takes screen points. */
interface Gesture {
  move(from: Point, to: Point): void;
  end?(): void;
}

/** A finger must move this many pixels, or lift, before it paints: it may be the first half of a pinch. */
const TOUCH_SLOP = 8;
/** A press on a marker is a click until it has moved this many pixels. */
const CLICK_SLOP = 3;
/** In pixels, the smallest cells that can be aimed at one by one. */
const AIMABLE_SCALE = 4;
const PIXELS_PER_WHEEL_LINE = 30;

export function handlePointers(stage: Stage, toolbar: Toolbar, editing: Editing): void {
  const { surface, camera, markers } = stage;
  const pressed = new Map<number, Point>();
  let gesture: Gesture | undefined;
  let isHeldBack = false;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  const pan: Gesture = { move: (from, to) => stage.look(() => camera.pan(to.x - from.x, to.y - from.y)) };

  const pinch: Gesture = {
    move(from, to): void {
      const other = [...pressed.values()].find((point) => point !== to);
      if (!other) {
        pan.move(from, to);
        return;
      }
      stage.look(() => {
        camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
        camera.zoom(Math.max(gap(to, other), 1) / Math.max(gap(from, other), 1), between(to, other, 0.5));
      });
    },
  };

  /** Makes a gesture that edits the board into one stroke. One that never moved is no stroke. */
  function asStroke(edit: Gesture): Gesture {
    let hasBegun = false;
    return {
      move(from, to): void {
        hasBegun = true;
        edit.move(from, to);
        editing.changed();
      },
      end(): void {
        if (!hasBegun) return;
        if (edit.end) {
          edit.end();
          editing.changed();
        }
        editing.finished();
      },
    };
  }

  /** `begin` acts on the pressed cell, and the tool on each cell after it. */
  function cellByCell(board: Board, tool: Tool, start: Point, begin: (cell: Point) => void): Gesture {
    let last: Point | undefined;
    const first = camera.cellAt(start);
    return {
      move(_, to): void {
        if (!last) begin(first);
        last ??= first;
        for (const cell of cellsBetween(camera.tiling, last, camera.cellAt(to))) {
          tool.drag?.(board, cell, toolbar, last);
          last = cell;
        }
      },
    };
  }

  function toolUse(board: Board, tool: Tool, start: Point): Gesture {
    const trace = tool.trace?.(board, camera.placeAt(start));
    if (trace) return { move: (_, to) => trace.moveTo(camera.placeAt(to)), end: trace.end };
    return cellByCell(board, tool, start, (cell) => tool.press?.(board, cell, toolbar));
  }

  /** A marker may be wider than its cell. A drag on any of it moves it, but a click belongs to the cell beneath. */
  function markerPress(board: Board, tool: Tool, marker: Marker, grip: Point): Gesture {
    const [index, count] = [board.markers.indexOf(marker), board.markers.length];
    const centre = camera.centreOf(marker);
    let isClick = true;
    return {
      move(_, to): void {
        isClick &&= gap(grip, to) < CLICK_SLOP;
        // After a Delete in mid-drag, the index is another marker's.
        if (isClick || board.markers.length !== count) return;
        board.moveMarker(index, camera.cellAt({ x: to.x + centre.x - grip.x, y: to.y + centre.y - grip.y }));
      },
      end(): void {
        if (!isClick || pans(tool) || isSame(camera.cellAt(grip), marker)) return;
        surface.focus({ preventScroll: true });
        const use = toolUse(board, tool, grip);
        use.move(grip, grip);
        use.end?.();
      },
    };
  }

  /** The marker under a pointer. Of two that overlap there, it is the one whose cell that is. */
  function markerAt(event: PointerEvent): Marker | undefined {
    // Not the event's target: a browser sends a touch to any button that is near the finger.
    const elements = document.elementsFromPoint(event.clientX, event.clientY);
    const under = elements.flatMap((element) => stage.board?.markers[markers.indexOf(element)] ?? []);
    const cell = camera.cellAt(pointOf(event));
    return under.find((marker) => isSame(marker, cell)) ?? under[0];
  }

  /** Whether Erase, pressed on a marker, is meant for something in a cell that the marker only overhangs. */
  function aimsPast(board: Board, marker: Marker, cell: Point): boolean {
    if (camera.scale < AIMABLE_SCALE || isSame(cell, marker) || !board.contains(cell)) return false;
    const touches = (...ends: Point[]): boolean => ends.some((end) => isSame(end, cell));
    const hasShape =
      board.edges.some(({ a, b }) => touches(a, b)) || board.links.some(({ from, to }) => touches(from, to));
    return hasShape || board.costAt(cell) !== 1;
  }

  function gestureFor(event: PointerEvent): Gesture {
    const { board } = stage;
    const { tool } = toolbar;
    if (pressed.size > 1) return pinch;
    if (!board || event.button !== 0 || event.shiftKey) return pan;

    const [marker, start] = [markerAt(event), pointOf(event)];
    if (!marker) return pans(tool) ? pan : asStroke(toolUse(board, tool, start));
    if (!tool.removes || isEnd(marker)) return asStroke(markerPress(board, tool, marker, start));
    if (aimsPast(board, marker, camera.cellAt(start))) return asStroke(toolUse(board, tool, start));
    return asStroke(cellByCell(board, tool, start, () => board.removeMarker(marker)));
  }

  function showCursor(event: PointerEvent): void {
    const { tool } = toolbar;
    const point = pointOf(event);
    surface.classList.toggle("panning", pans(tool));
    const marker = markerAt(event);
    const isOnMarker = marker && isSame(marker, camera.cellAt(point));
    if (event.pointerType === "touch" || pans(tool) || isOnMarker) stage.hideCursor();
    else if (tool.trace) stage.showBorder(borderNear(camera.tiling, camera.placeAt(point)));
    else stage.showBrush(camera.cellAt(point), toolbar.brush);
  }

  surface.onpointerdown = (event) => {
    const point = pointOf(event);
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, point);
    gesture?.end?.();
    gesture = gestureFor(event);
    isHeldBack = event.pointerType === "touch" && pressed.size === 1;
    if (event.pointerType !== "touch") gesture.move(point, point);
  };

  surface.onpointermove = (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    showCursor(event);
    if (!from || (isHeldBack && gap(from, to) < TOUCH_SLOP)) return;
    isHeldBack = false;
    pressed.set(event.pointerId, to);
    gesture?.move(from, to);
  };

  surface.onpointerup = surface.onpointercancel = (event) => {
    const point = pressed.get(event.pointerId);
    if (point && isHeldBack && event.type === "pointerup") gesture?.move(point, point);
    pressed.delete(event.pointerId);
    if (pressed.size > 0) return;
    gesture?.end?.();
    gesture = undefined;
  };

  surface.onpointerleave = () => stage.hideCursor();
  surface.oncontextmenu = (event) => event.preventDefault();

  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
      // A pinch on a trackpad arrives as small turns of the wheel with Ctrl held.
      stage.look(() => camera.zoom(2 ** (-pixels / (event.ctrlKey ? 70 : 300)), pointOf(event)));
    },
    { passive: false },
  );
}
