// Reads a file or standard input as bytes, or as text in UTF-8 or UTF-16.
import { constants } from "node:buffer";
import { createReadStream, fstatSync, statSync } from "node:fs";
import { isatty } from "node:tty";
import { decode } from "../formats/bytes.js";
import { recordRead } from "./files-read.js";
import { inFile, Refusal } from "./refusal.js";

export function nameOfInput(file: string | undefined): string {
  return file === undefined || file === "-" ? "<stdin>" : file;
}

/** Hands the text of `file` to `use`, and names the file in whatever either of them refuses. */
export async function withText<Result>(file: string | undefined, use: (text: string) => Result): Promise<Result> {
  // In two steps, so that the bytes can be freed while `use` runs.
  const text = await withBytes(file, (bytes) => decode(bytes, "this"));
  try {
    return use(text);
  } catch (error) {
    throw inFile(nameOfInput(file), error);
  }
}

/** As `withText`, for input that may not be text. */
export async function withBytes<Result>(
  file: string | undefined,
  use: (bytes: Buffer, name: string) => Result | Promise<Result>,
): Promise<Result> {
  if (file === undefined && isatty(0)) {
    throw new Refusal("no input; name a FILE, pipe one in, or pass - to type it");
  }
  if (file === "") throw new Refusal("FILE is an empty string; name a file, or pass - for standard input");
  const path = file === "-" ? undefined : file;
  const name = nameOfInput(file);
  try {
    return await use(await readBytes(path, name), name);
  } catch (error) {
    throw inFile(name, error);
  }
}

async function readBytes(path: string | undefined, name: string): Promise<Buffer> {
  const stats = path === undefined ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
  if (stats.isDirectory()) throw new Refusal("is a directory, not a file", name);
  recordRead(stats, name);

  const chunks: Buffer[] = [];
  let received = 0;
  for await (const chunk of path === undefined ? process.stdin : createReadStream(path, { highWaterMark: 1 << 20 })) {
    chunks.push(chunk);
    received += chunk.length;
    // A file's size is known from the start, so one that is too large is refused at its first chunk.
    if (Math.max(received, Number(stats.size)) <= constants.MAX_STRING_LENGTH) continue;
    throw new Refusal(
      `is too large; a file can have up to ${constants.MAX_STRING_LENGTH.toLocaleString("en")} bytes`,
      name,
    );
  }
  return Buffer.concat(chunks.splice(0));
}
