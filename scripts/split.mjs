// Splits one compiled program into a core and its extensions, which run on the core's memory and globals.
//
// The core holds the data, the globals, `abort`, and the functions that its exports and the start function reach. An extension
// holds what its own exports reach beyond that, and imports the rest from "core". Splitting after optimization keeps
// every address, and every decision about inlining, as it is in the one program.
import binaryen from "assemblyscript/binaryen";
import { assemble } from "./binaries.mjs";

/** @typedef {{ kind: string, id: string, text: string }} Field A top-level form of the text format. */

/** bindings/engine/load.ts knows a core by this export. */
const MEMORY = "coreMemory";

/** A table is not among them: a call through one could reach a function that the split has moved. */
const KINDS = ["type", "import", "global", "memory", "data", "export", "start", "func"];

/**
 * Binaryen prints each field on a new line, indented by one space.
 * @type {(bytes: Uint8Array) => Field[]}
 */
function fieldsOf(bytes) {
  const module = binaryen.readBinary(bytes);
  const texts = module
    .emitText()
    .trimEnd()
    .slice(0, -1)
    .split(/^ (?=\()/m)
    .slice(1);
  module.dispose();
  return texts.map((text) => {
    const [kind, name] = text.slice(1).split(/[\s)]/, 2);
    const id = kind === "import" ? text.split(" ")[4] : name;
    if (!KINDS.includes(kind)) throw new Error(`A module with extensions cannot have this: ${text.split("\n")[0]}`);
    return { kind, id, text };
  });
}

/** @type {(texts: string[]) => Uint8Array} */
const moduleOf = (texts) => assemble(`(module ${texts.join("\n")})`);

/**
 * The functions and globals that a field names.
 * @type {(field: Field) => string[]}
 */
const namedBy = ({ text }) =>
  Array.from(text.matchAll(/\((?:call|return_call|func|start|global\.[gs]et) (\$[^\s)]+)/g), ([, id]) => id);

/**
 * What an import of a function or a global has to declare.
 * @type {(field: Field) => string}
 */
function declarationOf({ kind, text }) {
  if (kind === "import") return text.slice(text.indexOf("(func"), text.lastIndexOf(")"));
  return kind === "func" ? `${text.split("\n")[0]})` : `${text.match(/^\(global \S+ (\(mut \w+\)|\w+)/)?.[0]})`;
}

/**
 * Each part is given as the names that it exports. Returns the core's binary, then each extension's.
 * @type {(bytes: Uint8Array, core: string[], extensions: string[][]) => Uint8Array[]}
 */
export function split(bytes, core, extensions) {
  const fields = fieldsOf(bytes);
  /** @type {(...kinds: string[]) => Field[]} */
  const all = (...kinds) => fields.filter(({ kind }) => kinds.includes(kind));
  /** @type {(names: string[]) => Field[]} */
  const exportsNamed = (names) => all("export").filter(({ id }) => names.includes(JSON.parse(id)));
  const byId = new Map(all("import", "func", "global").map((field) => [field.id, field]));

  /** @type {(roots: Field[], boundary: Set<Field>) => Set<Field>} */
  const reach = (roots, boundary) => {
    const reached = new Set(roots);
    for (const field of reached) {
      if (!boundary.has(field)) for (const id of namedBy(field)) reached.add(/** @type {Field} */ (byId.get(id)));
    }
    return reached;
  };

  const roots = [...all("import", "global", "memory", "data", "start"), ...exportsNamed(["memory", ...core])];
  const inCore = reach(roots, new Set());
  /** @type {(part: (field: Field) => boolean) => string[]} */
  const textsOf = (part) => fields.filter((field) => field.kind === "type" || part(field)).map(({ text }) => text);
  const [memory] = all("memory");
  const links = new Set([`(export "${MEMORY}" (memory ${memory.id}))`]);

  const binaries = extensions.map((names) => {
    const reached = reach(exportsNamed(names), inCore);
    const imports = [`(import "core" "${MEMORY}" ${memory.text})`];
    for (const field of reached) {
      if (!inCore.has(field) || field.kind === "export") continue;
      imports.push(`(import "core" "${field.id}" ${declarationOf(field)})`);
      links.add(`(export "${field.id}" (${field.kind === "global" ? "global" : "func"} ${field.id}))`);
    }
    return moduleOf([...imports, ...textsOf((field) => reached.has(field) && !inCore.has(field))]);
  });
  return [moduleOf([...textsOf((field) => inCore.has(field)), ...links]), ...binaries];
}
