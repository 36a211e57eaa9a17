// Parses the XML that Tiled writes into a plain tree, or refuses it.
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { invalid, type Place } from "../../error.js";
import { quoteLong } from "../source.js";

export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly Element[];
  readonly text: string;
}

/** The parser's node: its tag maps to its contents, and `ATTRIBUTES` to its attributes. */
type ParsedNode = Record<string, unknown>;

const [ATTRIBUTES, TEXT, PREFIX] = [":@", "#text", "@"];
/** The parser copies text a character at a time, which takes many times its size in memory. These it leaves whole. */
const BULKY_TAGS = ["data", "chunk"];
const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const LAST_CODE_POINT = 0x10ffff;

export function parseXml(written: string, place: string): Element {
  // XML allows nothing before its declaration, but text in a program often starts with a line end.
  const text = written.trimStart();
  if (text.includes("<!ENTITY")) throw invalid(`${place} declares XML entities, which Tiled never writes`);
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { code, msg, line, col } = verdict.err;
    // The validator puts elements that are never closed on line 1.
    if (code === "InvalidXml" && msg.startsWith("Invalid '[")) throw invalid(`${place} is cut short`);
    const at = placeAfter(written.slice(0, -text.length), line, col);
    throw invalid(`${place} is cut short or is not well-formed XML: ${quoteLong(msg)}`, at);
  }
  let roots: readonly Element[];
  try {
    roots = contentsOf(parse(text)).children;
  } catch (cause) {
    throw invalid(`${place} is XML that cannot be read: ${quoteLong((cause as Error).message)}`);
  }
  if (roots.length !== 1) throw invalid(`${place} must have one root element, not ${roots.length}`);
  return roots[0];
}

/** A place in some text, once `lead` stands before that text. */
function placeAfter(lead: string, line: number, column: number | undefined): Place {
  const lines = lead.split("\n");
  const indentation = line === 1 ? lines[lines.length - 1].length : 0;
  return { line: line + lines.length - 1, column: column && column + indentation };
}

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: PREFIX,
  ignoreDeclaration: true,
  ignorePiTags: true,
  parseTagValue: false,
  trimValues: false,
  processEntities: false,
  // Otherwise it spells out the path to every element, for callbacks that are not used.
  jPath: false,
  stopNodes: BULKY_TAGS.map((tag) => `*.${tag}`),
});

function parse(text: string): ParsedNode[] {
  return parser.parse(text);
}

function contentsOf(nodes: readonly ParsedNode[]): Pick<Element, "children" | "text"> {
  return {
    children: nodes.filter((node) => !(TEXT in node)).map(elementOf),
    text: nodes.map((node) => node[TEXT] ?? "").join(""),
  };
}

function elementOf(node: ParsedNode): Element {
  const tag = Object.keys(node).find((key) => key !== ATTRIBUTES) as string;
  const written = (node[ATTRIBUTES] ?? {}) as Record<string, string>;
  const attributes: Record<string, string> = {};
  for (const key in written) attributes[key.slice(PREFIX.length)] = unescaped(written[key]);
  const contents = contentsOf(node[tag] as ParsedNode[]);
  const holdsMarkup = BULKY_TAGS.includes(tag) && contents.text.includes("<");
  if (holdsMarkup) return { ...elementOf(parse(`<inner>${contents.text}</inner>`)[0]), tag, attributes };
  return { tag, attributes, children: contents.children, text: unescaped(contents.text) };
}

function unescaped(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d+|x[\da-fA-F]+));/g, (whole, name, digits) => {
    if (name) return ENTITIES[name];
    const code = Number(`0${digits}`);
    return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : whole;
  });
}
