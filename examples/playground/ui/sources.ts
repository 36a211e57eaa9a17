// The ways in for a user's own input: a text box, a file picker, a drop and a paste.
import { button, el, isTextBox } from "./dom.js";

type Load = (source: string | File[]) => void;

export function nameOf(source: string | File[]): string {
  if (typeof source === "string") return "the text";
  return source.length === 1 ? source[0].name : `the ${source.length} files`;
}

/** The browser is kept from refilling it after Back, when it may be beside another puzzle or map. */
export function sourceBox(example: string): HTMLTextAreaElement {
  const rows = example.split("\n").length + 1;
  return el("textarea", {
    ariaLabel: "Text",
    placeholder: example,
    rows,
    autocomplete: "off",
    spellcheck: false,
    wrap: "off",
  });
}

export function sourceForm(example: string, load: Load, ...extraFields: Node[]): HTMLElement {
  return formAround(sourceBox(example), load, ...extraFields);
}

export function formAround(text: HTMLTextAreaElement, load: Load, ...extraFields: Node[]): HTMLElement {
  const picker = el("input", { type: "file", multiple: true, hidden: true });
  picker.onchange = () => {
    if (picker.files?.[0]) load([...picker.files]);
    // Otherwise picking the same file again, after mending it, would raise no event.
    picker.value = "";
  };
  return el(
    "div",
    { className: "fields" },
    text,
    ...extraFields,
    button("Load text", () => load(text.value)),
    button("Open a file", () => picker.click()),
    picker,
  );
}

const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes("Files");

/** A browser would leave the page to show a dropped file that no view took. `explain` is called instead. */
export function refuseStrayDrops(explain: () => void): void {
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    explain();
  });
}

/** While `view` is shown, loads files that are dropped or pasted on the page, and text pasted outside a text box. */
export function acceptDropAndPaste(view: HTMLElement, load: Load): void {
  const bringsFile = (event: DragEvent): boolean => !view.hidden && hasFiles(event);
  document.addEventListener("dragover", (event) => {
    if (!bringsFile(event)) return;
    event.preventDefault();
    view.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => view.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    if (!bringsFile(event)) return;
    event.preventDefault();
    view.classList.remove("dropping");
    if (event.dataTransfer?.files[0]) load([...event.dataTransfer.files]);
  });
  document.addEventListener("paste", (event) => {
    const source = !view.hidden && event.clipboardData && pasted(event.clipboardData);
    if (!source || (typeof source === "string" && isTextBox(event.target))) return;
    event.preventDefault();
    load(source);
  });
}

/**
 * Cells copied from a spreadsheet come as text and as a picture of themselves, and the text is the map. Copied files
 * may come with their names as text, and a copied picture with its address, but neither has tabs.
 */
function pasted(clipboard: DataTransfer): string | File[] {
  const text = clipboard.getData("text");
  return clipboard.files.length === 0 || text.includes("\t") ? text : [...clipboard.files];
}
