// The sections that hold a grid's indexes. Each index is a PREP section, and the HIER and LAND sections after it.
import { Diagonal, Lanes } from "../../assembly/boundary.js";
import { ALL_STALE, type IndexData } from "../engine/indexes.js";
import type { Size } from "../points.js";
import { type Draft, damaged, type Section, type SectionKind, splitBody } from "./sections.js";

type SavedIndex = IndexData<Uint8Array>;

const PREPARED: SectionKind = { tag: "PREP", version: 1, isRequired: false };
const HIERARCHY: SectionKind = { tag: "HIER", version: 1, isRequired: false };
const LANDMARKS: SectionKind = { tag: "LAND", version: 1, isRequired: false };
const COARSE_LANDMARKS: SectionKind = { ...LANDMARKS, version: 2 };
/** Landmarks that beat the searches of one cost, but have no table just now. That still decides which path is found. */
const LOST_LANDMARKS: SectionKind = { ...LANDMARKS, version: 3 };
export const INDEX_KINDS = [PREPARED, HIERARCHY, LANDMARKS, COARSE_LANDMARKS, LOST_LANDMARKS];

/** By their stored numbers, which stay as they are whatever the engine calls them. */
const RULES = [Diagonal.Never, Diagonal.BothOpen, Diagonal.OneOpen, Diagonal.Always];
const RULE_NAMES = ["never", "both-open", "one-open", "always"];
const TILE_SIDE = 8;
/** Far more than any release has room for. */
const MOST_TABLES = 1024;

export function nameOfIndex(asked: Diagonal): string {
  return `its index for diagonal "${RULE_NAMES[RULES.indexOf(asked)]}"`;
}

function bytesInLabel({ lanes }: SavedIndex): number {
  return lanes === Lanes.Narrow ? 2 : 4;
}

export function draftIndex(asked: Diagonal, index: SavedIndex): Draft[] {
  const { rule, hierarchy, tables } = index;
  const words = [RULES.indexOf(asked), RULES.indexOf(rule), Number(index.stale !== 0), bytesInLabel(index)];
  const drafts: Draft[] = [{ kind: PREPARED, words, blocks: [] }];
  if (hierarchy.length) drafts.push({ kind: HIERARCHY, words: [], blocks: [hierarchy] });
  if (tables.size) {
    const blocks = [...tables.values()];
    const kind = index.lanes === Lanes.Coarse ? COARSE_LANDMARKS : LANDMARKS;
    drafts.push({ kind, words: [tables.size, Number(index.beatsUnitSearches)], blocks });
  } else if (index.beatsUnitSearches) {
    drafts.push({ kind: LOST_LANDMARKS, words: [], blocks: [] });
  }
  return drafts;
}

function readPrepared(section: Section): [asked: Diagonal, index: SavedIndex] {
  const [[asked, rule, isEdited, labelBytes], rest] = splitBody(section, 4);
  if (Math.max(asked, rule) >= RULES.length || isEdited > 1 || ![2, 4].includes(labelBytes) || rest.length) {
    throw damaged("a PREP section holds a value that has no meaning");
  }
  const empty = { hierarchy: new Uint8Array(0), tables: new Map(), beatsUnitSearches: false };
  const lanes = labelBytes === 4 ? Lanes.Wide : Lanes.Narrow;
  return [RULES[asked], { ...empty, rule: RULES[rule], lanes, stale: isEdited ? ALL_STALE : 0 }];
}

function withHierarchy(index: SavedIndex, { body }: Section): SavedIndex {
  if (index.hierarchy.length) throw damaged("an index has two HIER sections");
  if (!body.length || body.length % 4) throw damaged(`a HIER section has ${body.length} bytes, not a number of words`);
  return { ...index, hierarchy: body };
}

function withLandmarks(index: SavedIndex, section: Section, { width, height }: Size): SavedIndex {
  if (index.tables.size) throw damaged("an index has two LAND sections");
  if (section.version === LOST_LANDMARKS.version) return { ...index, beatsUnitSearches: true };
  const [[count, beatsUnitSearches], rest] = splitBody(section, 2);
  const labels = Math.ceil(width / TILE_SIDE) * Math.ceil(height / TILE_SIDE) * TILE_SIDE ** 2;
  const length = labels * bytesInLabel(index);
  const isCoarse = section.version === COARSE_LANDMARKS.version;
  const isMisplaced = isCoarse && (index.rule === Diagonal.Never || index.lanes === Lanes.Narrow);
  if (!count || beatsUnitSearches > 1 || isMisplaced) throw damaged("a LAND section holds a value that has no meaning");
  if (rest.length !== count * length) throw damaged(`a LAND section does not hold ${count} tables of ${length} bytes`);
  const tables = new Map<number, Uint8Array>();
  for (let number = 0; number < Math.min(count, MOST_TABLES); number++) {
    tables.set(number, rest.subarray(number * length, (number + 1) * length));
  }
  return { ...index, tables, lanes: isCoarse ? Lanes.Coarse : index.lanes, beatsUnitSearches: beatsUnitSearches === 1 };
}

/** Gathers the indexes of a grid from its sections, in order. What they hold is for the engine to check. */
export class IndexReader {
  /** By the rule that was asked for. */
  readonly indexes = new Map<Diagonal, SavedIndex>();
  /** The rule of the last PREP section, or null if that had to be skipped. */
  #asked: Diagonal | null | undefined;

  read(section: Section, size: Size): void {
    const isKnown = INDEX_KINDS.some(({ tag, version }) => tag === section.tag && version === section.version);
    if (section.tag === PREPARED.tag) {
      this.#asked = isKnown ? this.#begin(section) : null;
      return;
    }
    if (this.#asked === undefined) throw damaged(`a ${section.tag} section comes before any PREP section`);
    if (this.#asked === null) return;
    const index = this.indexes.get(this.#asked) as SavedIndex;
    const readPart = section.tag === HIERARCHY.tag ? withHierarchy : withLandmarks;
    // An index that lacks a part is built anew, as after an edit.
    this.indexes.set(this.#asked, isKnown ? readPart(index, section, size) : { ...index, stale: ALL_STALE });
  }

  #begin(section: Section): Diagonal {
    const [asked, index] = readPrepared(section);
    if (this.indexes.has(asked)) throw damaged(`${nameOfIndex(asked)} comes twice`);
    this.indexes.set(asked, index);
    return asked;
  }
}
