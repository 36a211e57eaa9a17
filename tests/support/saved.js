// Reads and writes the frame of a saved grid as docs/saving.md describes it, without the library.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";

export const savedFile = (name) => readFileSync(new URL(`../storage/saved/${name}.grid`, import.meta.url));
export const wordsOf = (...words) => Buffer.from(Uint32Array.from(words).buffer);

/** A zlib stream ends with the Adler-32 of what it holds. */
export function adler32(bytes) {
  const stream = deflateSync(bytes, { level: 0 });
  return stream.readUInt32BE(stream.length - 4);
}

export const sealed = (bytes) => Buffer.concat([bytes, wordsOf(adler32(bytes))]);

/** The bodies are copies. */
export function sectionsOf(saved) {
  const bytes = Buffer.from(saved);
  const sections = [];
  for (let at = 12; at < bytes.length - 4; at += 16 + sections.at(-1).body.length) {
    const [version, required, length] = [4, 8, 12].map((offset) => bytes.readUInt32LE(at + offset));
    const body = bytes.subarray(at + 16, at + 16 + length);
    sections.push({ tag: bytes.toString("latin1", at, at + 4), version, required, body });
  }
  return sections;
}

export function fileOf(sections, formatVersion = 1) {
  const pieces = sections.flatMap(({ tag, version, required, body }) => [
    Buffer.from(tag, "latin1"),
    wordsOf(version, required, body.length),
    body,
  ]);
  return sealed(Buffer.concat([Buffer.from("GRIDWAVE"), wordsOf(formatVersion), ...pieces]));
}

/** The file with the first section of this tag as `change` leaves it, and the checksum made right. */
export function forged(saved, tag, change) {
  const sections = sectionsOf(saved);
  change(sections.find((section) => section.tag === tag));
  return fileOf(sections);
}

export function mapIn(saved) {
  const [{ body }] = sectionsOf(saved);
  return { width: body.readUInt32LE(0), height: body.readUInt32LE(4), data: new Uint8Array(body.subarray(8)) };
}

/** A hierarchy's nodes by rank, as `{ cell, edges }`. */
function nodesOf(body) {
  const word = (index) => body.readInt32LE(4 * index);
  const size = word(0);
  const starts = body.length / 4 - 2 * size - 1;
  return Array.from({ length: size }, (_, rank) => {
    const edges = [];
    for (let at = word(starts + rank); at < word(starts + rank + 1); at += 4) {
      edges.push({ cost: body.readDoubleLE(4 * at), to: word(at + 2), middle: word(at + 3) });
    }
    return { cell: word(starts + size + 1 + rank), edges };
  });
}

export const nodesIn = (saved) => nodesOf(sectionsOf(saved).find(({ tag }) => tag === "HIER").body);

export function bodyOfNodes(nodes) {
  const starts = [4];
  for (const { edges } of nodes) starts.push(starts.at(-1) + 4 * edges.length);
  const edges = nodes
    .flatMap((node) => node.edges)
    .flatMap(({ cost, to, middle }) => [Buffer.from(Float64Array.of(cost).buffer), wordsOf(to, middle)]);
  return Buffer.concat([
    wordsOf(nodes.length, 0, 0, 0),
    ...edges,
    wordsOf(...starts, ...nodes.map(({ cell }) => cell)),
  ]);
}

export function withNodes(saved, change) {
  return forged(saved, "HIER", (section) => {
    const nodes = nodesOf(section.body);
    change(nodes);
    section.body = bodyOfNodes(nodes);
  });
}

/** The files in storage/saved/, each with its rule and its sections. Never write one again: add another. */
export const SAVED_FILES = [
  ["1-plain", "never", "COST"],
  ["1-hierarchy-four-way", "never", "COST PREP HIER"],
  ["1-hierarchy-eight-way", "both-open", "COST PREP HIER"],
  ["1-landmarks-narrow", "never", "COST PREP LAND"],
  ["1-landmarks-wide", "one-open", "COST PREP LAND"],
  ["1-edited", "never", "COST PREP LAND"],
];
