// Parses the XML that Tiled writes into a plain tree, or refuses it.
import { SaxesParser } from "saxes";
import { invalid, type Place } from "../../error.js";
import { quoteLong } from "../source.js";

export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: Element[];
  text: string;
}

/** The readers walk the tree by recursion. */
const DEEPEST_ELEMENT = 100;
const BARE_AMPERSAND_OR_LITERAL_TEXT = /&(?!#?\w*(?:;|$))|<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:]]>|$)/gs;

export function parseXml(written: string, place: string): Element {
  // XML allows nothing before its declaration, but text in a program often starts with a line end.
  const text = written.trimStart();
  if (text.includes("<!ENTITY")) throw invalid(`${place} declares XML entities, which Tiled never writes`);
  const document: Element = { tag: "", attributes: {}, children: [], text: "" };
  const unclosed = [document];
  const addText = (more: string): void => {
    unclosed[unclosed.length - 1].text += more;
  };

  const parser = new SaxesParser({ position: false, xmlns: false });
  const here = (): Place => placeAfter(written.slice(0, -text.length), parser.line, parser.column);
  parser.on("opentag", ({ name, attributes }) => {
    if (unclosed.length > DEEPEST_ELEMENT) {
      throw invalid(`${place} has elements nested more than ${DEEPEST_ELEMENT} deep`, here());
    }
    const element: Element = { tag: name, attributes, children: [], text: "" };
    unclosed[unclosed.length - 1].children.push(element);
    unclosed.push(element);
  });
  parser.on("closetag", () => unclosed.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);
  const readSoFar = (): string => written.slice(0, written.length - text.length + parser.position);
  parser.on("error", ({ message }) => {
    checkAmpersands(readSoFar(), place);
    throw invalid(`${place} is not well-formed XML: ${quoteLong(message)}`, here());
  });
  parser.write(text);
  // Only what is missing is left to find.
  parser.on("error", () => {
    checkAmpersands(written, place);
    throw invalid(`${place} is cut short`);
  });
  parser.close();
  return document.children[0];
}

/** The parser takes all that follows a bare `&` for an entity's name, and so blames a place far from it. */
function checkAmpersands(text: string, place: string): void {
  for (const { 0: found, index } of text.matchAll(BARE_AMPERSAND_OR_LITERAL_TEXT)) {
    if (found !== "&") continue;
    const at = placeAfter(text.slice(0, index), 1, 1);
    throw invalid(`${place} is not well-formed XML: "&" must be written as "&amp;"`, at);
  }
}

/** A place in some text, once `lead` stands before that text. */
function placeAfter(lead: string, line: number, column: number): Place {
  const lines = lead.split("\n");
  const indentation = line === 1 ? lines[lines.length - 1].length : 0;
  return { line: line + lines.length - 1, column: Math.max(column, 1) + indentation };
}
