// Streams results to standard output, at the pace of whatever reads them.
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { inFile } from "./refusal.js";

const BATCH_LENGTH = 1 << 16;
const STANDARD_OUTPUT = 1;

/** The reader has gone, as `head` does once it has its lines. That is no fault. */
export class ClosedPipe extends Error {}

/** Holds one batch at a time, so the whole may be longer than a string can be. */
export async function write(pieces: Iterable<string>): Promise<void> {
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    await send(batch);
    batch = "";
  }
  if (batch) await send(batch);
}

async function send(text: string): Promise<void> {
  try {
    // Pipes and terminals are sockets. Node's stream for a file drops the rest of a short write, and reports success.
    if (process.stdout instanceof Socket) await sendToSocket(text);
    else writeFileSync(STANDARD_OUTPUT, text);
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "EPIPE" ? new ClosedPipe() : inFile("<stdout>", error);
  }
}

function sendToSocket(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

export function* lines(rows: Iterable<string>): Generator<string> {
  for (const row of rows) yield `${row}\n`;
}

/** `JSON.stringify` of an array, an item at a time. */
export function* jsonArray<Item>(items: Iterable<Item>, shown = (item: Item): unknown => item): Generator<string> {
  let separator = "";
  yield "[";
  for (const item of items) {
    yield separator + JSON.stringify(shown(item));
    separator = ",";
  }
  yield "]";
}
