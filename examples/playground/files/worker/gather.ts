// Works out which map a request means, and which files and options go with it.
import { detectFormat } from "gridwave/maps";
import type { MapFile, Reading, ReadOptions, ReadRequest } from "../types.js";
import { belongsTo, isAwaited } from "./belonging.js";
import { type KnownFile, kindOf, mapAmong, namesOtherFiles } from "./kinds.js";
import { fileAt } from "./shelf.js";

const MEBIBYTE = 2 ** 20;
const LARGEST_FILE = 256 * MEBIBYTE;

export interface Gathered {
  readonly id: Reading["id"];
  readonly map: KnownFile;
  /** The files that came with it. */
  readonly others: readonly KnownFile[];
  /** Those that were opened just before, in case it names one. */
  readonly spare: readonly MapFile[];
  /** Those of `others` that have just joined the map, though it had not asked for them. */
  readonly unasked: readonly KnownFile[];
  readonly options: ReadOptions;
}

const known = (file: MapFile): KnownFile => ({ ...file, kind: kindOf(file) });

async function contentsOf(file: File): Promise<MapFile> {
  const { name, size } = file;
  if (size > LARGEST_FILE) throw new Error(`${name} is over the playground's limit of ${LARGEST_FILE / MEBIBYTE} MiB`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`the browser cannot read ${name}; if it is a folder, open the files that are in it`);
  });
  return { name, data: new Uint8Array(buffer) };
}

function resume(reading: Reading, added: readonly KnownFile[], spare: readonly MapFile[]): Gathered {
  const { id, files, options } = reading;
  const [map, ...others] = files.map(known);
  const kept = others.filter(({ name }) => !fileAt(name, added));
  const unasked = added.filter((file) => !isAwaited(file, reading));
  return { id, map, others: [...kept, ...added], spare, unasked, options };
}

/** A legend left over from other text would turn a drawing's posts and bars into cells, and so refuse them. */
function takesLegend(map: KnownFile, legend: string): boolean {
  return map.kind === "text" && (legend.includes("|=") || detectFormat(map.data) !== "wall-drawing");
}

export async function gather(request: ReadRequest): Promise<Gathered> {
  const { earlier } = request;
  const spare = earlier.flatMap(({ files }) => files);
  if ("again" in request) return resume(request.again, [], spare);
  const { source, legend } = request;
  const given =
    typeof source === "string" ? [{ name: "the text", data: source }] : await Promise.all(source.map(contentsOf));
  const files = given.map(known);
  const owner = earlier.find((reading) => files.some((file) => belongsTo(file, reading)));
  if (owner && !files.some(namesOtherFiles)) return resume(owner, files, []);
  const map = mapAmong(files);
  return {
    id: Math.random(),
    map,
    others: files.filter((file) => file !== map),
    spare,
    unasked: [],
    options: takesLegend(map, legend) ? { legend } : {},
  };
}
