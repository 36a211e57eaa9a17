// Reads the YAML file that describes a ROS map.
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { type GridwaveError, invalid, quote } from "../error.js";
import { numberIn } from "./decimal.js";

export interface RosDescription {
  /** The picture's path, as written. */
  readonly image: string;
  /** Metres across a pixel. */
  readonly resolution: number;
  /** The picture's bottom-left corner in metres, and its turn in radians, anticlockwise. */
  readonly origin: { readonly x: number; readonly y: number; readonly yaw: number };
  readonly negate: boolean;
  readonly occupiedFrom: number;
  readonly freeUpTo: number;
  readonly mode: (typeof MODES)[number];
}

const MODES = ["trinary", "scale", "raw"] as const;
const KEY = /(?:^|[{,])[ \t]*(?:image|resolution|origin|negate|occupied_thresh|free_thresh)[ \t]*:/;
/** JSON is YAML too, but other JSON has an "image" or an "origin". */
const QUOTED_KEY = /["'](?:negate|occupied_thresh|free_thresh)["'][ \t]*:/;
const ANY_KEY = new RegExp(`${KEY.source}|${QUOTED_KEY.source}`, "gm");
const NOT_A_NUMBER = /^[-.]?nan$/i;
const OPENCV_DIRECTIVE = /^%(?=YAML:)/m;
const ORIGIN_IN_BRACKETS = /^["']?origin["']?[ \t]*:\s*(?:#[^\n]*\n\s*)*\[[^[\]]*\]/gm;

/** One key alone could be the title of a text map. Comments may put the keys anywhere in the text. */
export function isRosMap(text: string): boolean {
  if (!text.includes(":")) return false;
  const [first, second] = text.matchAll(ANY_KEY);
  return first !== undefined && second !== undefined;
}

/** ROS's parser takes two forms that YAML forbids. Every line keeps its number. */
function toStandardYaml(text: string): string {
  return text.replace(OPENCV_DIRECTIVE, "#").replace(ORIGIN_IN_BRACKETS, (origin) => origin.replaceAll("\n", "\n "));
}

/** The problem and its offset. The parser's own words hide what pasting from a page or a chat has left behind. */
function explain({ message, pos }: YAMLError, text: string): [string, number] {
  const fence = text.search(/^```/m);
  if (fence >= 0) return ["YAML is in a Markdown fence; remove its lines of backticks", fence];
  const space = text.search(/(?<=:)\u00a0/);
  if (space >= 0) return ["YAML has a no-break space after a colon; type a plain one", space];
  return [`YAML is damaged: ${message.replace(/\p{C}/gu, " ")}`, pos[0]];
}

/** A document's values as text. They are looked up and never expanded, so aliases cannot multiply. */
class Fields {
  readonly #lines = new LineCounter();
  readonly #document: ReturnType<typeof parseDocument>;
  readonly #notes: string[];

  /** What is passed over is added to `notes`. */
  constructor(text: string, notes: string[]) {
    this.#notes = notes;
    this.#document = parseDocument(text, {
      schema: "failsafe",
      lineCounter: this.#lines,
      prettyErrors: false,
      uniqueKeys: false,
    });
    const { errors } = this.#document;
    const error = errors.find(({ code }) => code !== "MULTIPLE_DOCS");
    if (error) throw this.#refusal(...explain(error, text));
    if (!isMap(this.#document.contents)) throw this.#refusal('YAML must be lines of "key: value", with the space');
    if (errors.length > 0) notes.push("The YAML has several documents, and only the first was read.");
  }

  has(key: string): boolean {
    return this.#document.has(key);
  }

  /** `convert` gives undefined for a value that is not what is `wanted`. */
  read<Value>(key: string, wanted: string, convert: (text: string) => Value | undefined): Value {
    return this.#convert(this.#node(key), key, wanted, convert);
  }

  /** A list with one item for each of `converters`. */
  readList<Value>(key: string, wanted: string, converters: ((text: string) => Value | undefined)[]): Value[] {
    const list = this.#node(key);
    if (!isSeq<Node>(list) || list.items.length !== converters.length) {
      throw this.#refusal(`${key} must be ${wanted}`, list.range?.[0]);
    }
    return list.items.map((item, index) => this.#convert(this.#resolve(item), key, wanted, converters[index]));
  }

  #convert<Value>(node: Node, key: string, wanted: string, convert: (text: string) => Value | undefined): Value {
    const text = isScalar(node) ? String(node.value) : undefined;
    const value = text === undefined ? undefined : convert(text);
    if (value !== undefined) return value;
    throw this.#refusal(`${key} must be ${wanted}${text === undefined ? "" : `, not ${quote(text)}`}`, node.range?.[0]);
  }

  #node(key: string): Node {
    const node = this.#document.get(key, true) as Node | undefined;
    if (!node) throw this.#refusal(`YAML has no ${key}`);
    const { items } = this.#document.contents as YAMLMap;
    if (items.filter((pair) => isScalar(pair.key) && pair.key.value === key).length > 1) {
      this.#notes.push(`The YAML has ${key} more than once, and the first was read.`);
    }
    return this.#resolve(node);
  }

  #resolve(node: Node): Node {
    return (isAlias(node) && node.resolve(this.#document)) || node;
  }

  #refusal(problem: string, offset?: number): GridwaveError {
    const place = offset === undefined ? undefined : this.#lines.linePos(offset);
    return invalid(`the ROS map's ${problem}`, { line: place?.line, column: place?.col });
  }
}

function numberWhere(isValid: (value: number) => boolean): (text: string) => number | undefined {
  return (text) => {
    const value = numberIn(text);
    return Number.isFinite(value) && isValid(value) ? value : undefined;
  };
}

const toNumber = numberWhere(() => true);
const toPositive = numberWhere((value) => value > 0);
const toShare = numberWhere((value) => value >= 0 && value <= 1);

function toFlag(text: string): boolean | undefined {
  if (/^(?:1|true|yes|on)$/i.test(text)) return true;
  return /^(?:0|false|no|off)$/i.test(text) ? false : undefined;
}

function toMode(text: string): RosDescription["mode"] | undefined {
  return MODES.find((mode) => mode === text.toLowerCase());
}

/** What was filled in is added to `notes`. */
export function readRosDescription(text: string, notes: string[]): RosDescription {
  const fields = new Fields(toStandardYaml(text), notes);
  const toYaw = (yaw: string): number | undefined => {
    // A map saved with no orientation has this.
    if (!NOT_A_NUMBER.test(yaw)) return toNumber(yaw);
    notes.push("The yaw of the map's origin is not a number, and was taken as 0.");
    return 0;
  };
  const [x, y, yaw] = fields.readList("origin", "three numbers, [x, y, yaw]", [toNumber, toNumber, toYaw]);
  return {
    image: fields.read("image", "a picture's path", (path) => path || undefined),
    resolution: fields.read("resolution", "a number above 0", toPositive),
    origin: { x, y, yaw },
    negate: fields.read("negate", "0 or 1", toFlag),
    occupiedFrom: fields.read("occupied_thresh", "a number from 0 to 1", toShare),
    freeUpTo: fields.read("free_thresh", "a number from 0 to 1", toShare),
    mode: fields.has("mode") ? fields.read("mode", '"trinary", "scale" or "raw"', toMode) : "trinary",
  };
}
