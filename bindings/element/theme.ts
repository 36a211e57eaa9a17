// The element's colours and style sheet.
import type { Rgb } from "./ink.js";

/** CSS pixels around the board, for marks that are larger than their cells. */
export const MARGIN = 12;
/** In CSS pixels. */
export const LARGEST_CELL = 64;

/** Light, then dark. A page overrides each with `--gridwave-NAME`. */
const COLOURS = {
  background: ["#fff", "#141922"],
  text: ["#141922", "#eff2f7"],
  floor: ["#eff2f7", "#1f2633"],
  wall: ["#3d4a61", "#8f9bb3"],
  accent: ["#2470e8", "#6ea8ff"],
  lever: ["#d97706", "#fbb03b"],
  exit: ["#047857", "#34d399"],
  runner: ["#db2763", "#ff6b9a"],
};

type ColourName = keyof typeof COLOURS;
export const COLOUR_NAMES = Object.keys(COLOURS) as ColourName[];

/** `ground` is the floor as it is seen, with whatever shows through it. */
export type Palette = Record<ColourName, string> & { readonly ground: Rgb };

const hostColours = (pick: (pair: string[]) => string): string =>
  `:host { ${COLOUR_NAMES.map((name) => `--_${name}: var(--gridwave-${name}, ${pick(COLOURS[name])});`).join(" ")} }`;

/**
 * `light-dark()` obeys the element's `color-scheme`; a browser without it follows the user's preference alone.
 * Each colour has a probe: an empty `<i>` of that colour, from which a script reads the computed value. The probe's
 * transition fires an event whenever the colour changes. The text's probe inherits, so `color` on the element works too.
 */
const COLOUR_RULES = `
${hostColours(([light]) => light)}
@media (prefers-color-scheme: dark) {
  ${hostColours(([, dark]) => dark)}
}
@supports (color: light-dark(red, red)) {
  ${hostColours(([light, dark]) => `light-dark(${light}, ${dark})`)}
}
${COLOUR_NAMES.filter((name) => name !== "text")
  .map((name) => `#${name} { color: var(--_${name}); }`)
  .join(" ")}
i {
  transition: color 1ms;
  forced-color-adjust: none;
}`;

/** Where the status goes when there is no room beside the buttons. Maze Runner's needs more room. */
const BELOW_BUTTONS = "flex-basis: 100%; text-align: center;";

const BAR_RULES = `
#bar {
  container-type: inline-size;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  align-items: center;
  gap: 6px;
  padding: 0 12px 12px;
}
button {
  flex: none;
  width: 36px;
  height: 36px;
  padding: 11px;
  border: 0;
  border-radius: 12px;
  background: var(--_floor);
  cursor: pointer;
}
button::before {
  content: "";
  display: block;
  height: 100%;
  background: currentColor;
  forced-color-adjust: none;
}
[data-icon="play"]::before { clip-path: path("M2 0L14 7L2 14"); }
[data-icon="pause"]::before { clip-path: path("M1 0h4v14H1M9 0h4v14H9"); }
[data-icon="step"]::before { clip-path: path("M0 1L10 7L0 13M11 1h2v12h-2"); }
[data-icon="reset"]::before { clip-path: path("M7 0A7 7 0 1 1 0 8h2A5 5 0 1 0 3.5 3.5L6 6H0V0l2 2A7 7 0 0 1 7 0"); }
[role="status"] {
  flex: 1 1 7em;
  text-align: end;
  white-space: pre-line;
}
span span { display: inline-block; }
@container (width < 13em) { [role="status"] { font-size: 0.86em; } }
@container (width < 17em) { [role="status"] { ${BELOW_BUTTONS} } }
@container (width < 22em) { :host([puzzle="runner"]) [role="status"] { ${BELOW_BUTTONS} } }`;

/** Text is drawn on the frame, and icons on the buttons. */
export const inkRules = (onFrame: string, onButtons: string): string =>
  `div { color: ${onFrame}; } button { color: ${onButtons}; }`;

/**
 * `contain` keeps the length of the status from changing the element's width. The 300 pixels are its width in a
 * container that takes its own width from its content. The text is English, so it runs left to right in any page.
 */
export const styleSheet = (columns: number, rows: number): string => `
${COLOUR_RULES}
:host {
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  width: 100%;
  width: stretch;
  min-width: 0;
  contain: inline-size;
  contain-intrinsic-inline-size: 300px;
  border: 1px solid #8884;
  border-radius: 12px;
  background: var(--_background);
  color: var(--_text);
  color-scheme: light dark;
  font: 14px system-ui, sans-serif;
  overflow-wrap: anywhere;
}
:host([hidden]), [hidden], #notice:empty, [role="alert"]:empty { display: none !important; }
div { direction: ltr; }
#board {
  position: relative;
  flex: auto;
  min-height: 0;
}
#board::before {
  content: "";
  display: block;
  width: 100%;
  aspect-ratio: ${columns} / ${rows};
  min-height: 64px;
  max-height: min(70vh, 520px, ${rows * LARGEST_CELL + 2 * MARGIN}px);
}
canvas, #notice {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: 12px;
}
#notice {
  display: grid;
  place-content: center;
  text-align: center;
  margin: 0;
}
[role="alert"] {
  margin: 12px;
  padding-left: 8px;
  border-left: 3px solid red;
  overflow: auto;
}
${BAR_RULES}`;
