// The controls for how a map is read: its level and layers, and folded away, the other options of its format.
import { el, field } from "../ui/dom.js";
import type { Attempt, Choice, FileKind, Reading, ReadOptions, Refusal } from "./types.js";

type Change = (options: ReadOptions) => void;
type Control = (reading: Reading, change: Change) => HTMLElement;

function text(name: "legend" | "wallProperty" | "costProperty", label: string, placeholder: string): Control {
  return ({ options }, change) => {
    const input = el("input", { className: "code", value: options[name] ?? "", placeholder, spellcheck: false });
    input.autocapitalize = input.autocomplete = "off";
    input.onchange = () => change({ [name]: input.value.trim() || undefined });
    return field(label, input);
  };
}

/** Any name may be typed, since the tileset that has it may not be open yet. */
function property(name: "wallProperty" | "costProperty", label: string): Control {
  return (reading, change) => {
    const { properties = [] } = reading;
    const element = text(name, label, properties.length > 0 ? "pick or type one" : "")(reading, change);
    const list = el("datalist", { id: name }, ...properties.map((value) => el("option", { value })));
    element.querySelector("input")?.setAttribute("list", list.id);
    element.append(list);
    return element;
  };
}

function byte(name: "threshold" | "unknown", label: string, placeholder: string): Control {
  return ({ options }, change) => {
    const input = el("input", {
      inputMode: "numeric",
      autocomplete: "off",
      value: `${options[name] ?? ""}`,
      placeholder,
    });
    input.onchange = () => {
      const typed = input.value.trim();
      input.setCustomValidity(/^\d*$/.test(typed) && +typed <= 255 ? "" : "Give a whole number from 0 to 255.");
      if (input.reportValidity()) change({ [name]: typed === "" ? undefined : +typed });
    };
    return field(label, input);
  };
}

function tick(label: string, input: HTMLInputElement): HTMLElement {
  return el("label", { className: "tick" }, input, label);
}

function flag<Name extends "invert" | "margin">(name: Name, label: string, value: ReadOptions[Name]): Control {
  return ({ options }, change) => {
    const input = el("input", { type: "checkbox", checked: options[name] === value });
    input.onchange = () => change({ [name]: input.checked ? value : undefined });
    return tick(label, input);
  };
}

const INT_GRID = [text("legend", "Costs by IntGrid value", "1=0 2=5")];

const CONTROLS: Partial<Record<FileKind, Control[]>> = {
  text: [text("legend", "This map's legend", "~=5 0=1 1=0")],
  picture: [
    byte("threshold", "Threshold of brightness", "automatic"),
    flag("invert", "Light pixels are the walls", true),
    flag("margin", "Leave a maze's margin open", "open"),
  ],
  tiled: [
    text("legend", "Costs by tile number", "7=0 12=5"),
    property("wallProperty", "Tile property for walls"),
    property("costProperty", "Tile property for costs"),
  ],
  ldtk: INT_GRID,
  "ldtk-level": INT_GRID,
  ros: [byte("unknown", "Cost of unmapped cells", "0, a wall")],
};

/** Typed rows are left out, since they have the legend beside their box. */
export function hasOptions({ kind, files: [{ data }] }: Reading): boolean {
  return kind in CONTROLS && !(kind === "text" && typeof data === "string");
}

/** No option mends a file that is empty or damaged. */
export function mayBeMended({ problem, reading }: Refusal): boolean {
  const { kind, levels, layers } = reading;
  if (!hasOptions(reading) || kind === "picture") return false;
  if (kind === "text") return problem.includes("legend");
  return kind === "ros" || [levels, layers].some((choice) => choice && choice.names.length > 0);
}

export class OptionsForm {
  readonly #reread: Change;
  readonly #level = el("select", { ariaLabel: "Level" });
  readonly #layers = el("div", { className: "layers", role: "group", ariaLabel: "Layers" });
  readonly #toggle = el("button", { type: "button", className: "more" }, "Options");
  #options: ReadOptions;
  #boxes: HTMLInputElement[] = [];
  readonly choices = [this.#level, this.#layers, this.#toggle];
  /** The options that the last of `choices` unfolds. */
  readonly more: HTMLElement;

  constructor(reading: Reading, reread: Change) {
    const { kind, options, levels } = reading;
    this.#reread = reread;
    this.#options = options;
    const controls = (CONTROLS[kind] ?? []).map((control) => control(reading, (change) => this.#change(change)));
    this.more = el("div", { className: "map-options" }, ...controls);
    this.#level.append(...(levels?.names ?? []).map((value) => el("option", { value }, value)));
    this.#level.hidden = this.#level.length < 2;
    this.#level.onchange = () => this.#change({ level: this.#level.value });
    this.#toggle.onclick = () => this.#unfold(this.more.hidden === true);
    this.#unfold(false);
  }

  /** Shows which level and layers a reading took. The controls stay, and so does the focus. */
  show(outcome: Attempt): void {
    const { levels, layers } = outcome.reading;
    this.#level.value = levels?.chosen[0] ?? "";
    this.#showLayers(layers ?? { names: [], chosen: [] });
    // A map that is all wall needs to be told which cells are, as does one that asks for a legend.
    const needsOptions =
      "problem" in outcome ? outcome.problem.includes("legend") : !outcome.contents.costs.data.some(Boolean);
    if (needsOptions) this.#unfold(true);
  }

  #showLayers({ names, chosen }: Choice): void {
    if (names.length !== this.#boxes.length || this.#boxes.some(({ value }, index) => value !== names[index])) {
      this.#boxes = names.map((value) =>
        el("input", { type: "checkbox", value, onchange: () => this.#layersChanged() }),
      );
      const ticks = this.#boxes.map((box) => tick(box.value || "(no name)", box));
      this.#layers.replaceChildren(el("span", { className: "hint" }, "Walls from"), ...ticks);
    }
    for (const box of this.#boxes) box.checked = chosen.includes(box.value);
    // A lone layer is a choice only while the reader will not take it unasked.
    this.#layers.hidden = names.length === 0 || (names.length === 1 && chosen.length === 1);
  }

  /** With none ticked, the user is between two choices, and the board waits. */
  #layersChanged(): void {
    const layer = this.#boxes.filter(({ checked }) => checked).map(({ value }) => value);
    if (layer.length > 0) this.#change({ layer });
  }

  #change(change: ReadOptions): void {
    this.#options = { ...this.#options, ...change };
    this.#reread(this.#options);
  }

  #unfold(isOpen: boolean): void {
    this.more.hidden = !isOpen;
    this.#toggle.ariaExpanded = `${isOpen}`;
  }
}
