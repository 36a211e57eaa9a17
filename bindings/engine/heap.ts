// Copies data into and out of an instance's linear memory. No view of that memory may be kept: growth detaches it.
import { decoder, encodeAscii } from "./text.js";

/** An address in linear memory. Above 2 GiB it arrives negative. */
export type Pointer = number;

/** What every module exports. */
export interface Kernels {
  readonly memory: WebAssembly.Memory;
  refusedBytes(): number;
  openInbox(bytes: number): Pointer;
  outbox(): Pointer;
}

export class Heap {
  readonly #kernels: Kernels;
  #bytes = new Uint8Array(0);
  #words = new Int32Array(0);
  #doubles = new Float64Array(0);

  constructor(kernels: Kernels) {
    this.#kernels = kernels;
  }

  /** Renews the views if growth has detached them. Returns the size. */
  #refresh(): number {
    if (this.#bytes.length > 0) return this.#bytes.length;
    const { buffer } = this.#kernels.memory;
    this.#bytes = new Uint8Array(buffer);
    this.#words = new Int32Array(buffer);
    this.#doubles = new Float64Array(buffer);
    return buffer.byteLength;
  }

  get size(): number {
    return this.#bytes.length || this.#refresh();
  }

  writeBytes(to: Pointer, bytes: ArrayLike<number>): void {
    this.#refresh();
    this.#bytes.set(bytes, to >>> 0);
  }

  /** False if the text is not all ASCII. */
  writeAscii(to: Pointer, text: string): boolean {
    return encodeAscii(text, this.borrowBytes(to, text.length));
  }

  /** Makes room for the next call's input. */
  openInbox(bytes: number): Pointer {
    // The engine takes a 32-bit size, and refuses any this large.
    const inbox = this.#kernels.openInbox(Math.min(bytes, 2 ** 31));
    this.#refresh();
    return inbox;
  }

  /** All the memory, for filling an inbox that has just been opened. It holds only until the engine is next called. */
  get doubles(): Float64Array {
    return this.#doubles;
  }

  /** All the memory, to read. It holds only until the engine is next called. */
  get words(): Int32Array {
    if (!this.#words.length) this.#refresh();
    return this.#words;
  }

  /** For an inbox that has just been opened. Returns where the words end. */
  writeWords(to: Pointer, words: ArrayLike<number>): Pointer {
    // `set` costs more than a loop does for the two points of a typical query.
    if (words.length > 8) this.#words.set(words, to >>> 2);
    else for (let index = 0; index < words.length; index++) this.#words[(to >>> 2) + index] = words[index];
    return to + 4 * words.length;
  }

  sendBytes(bytes: Uint8Array): void {
    this.writeBytes(this.openInbox(bytes.length), bytes);
  }

  /** For an inbox that has just been opened. Copies `count` rows of `width` bytes, which are `pitch` apart in `rows`. */
  writeRows(to: Pointer, rows: Uint8Array, pitch: number, width: number, count: number): void {
    for (let row = 0; row < count; row++)
      this.#bytes.set(rows.subarray(row * pitch, row * pitch + width), (to >>> 0) + row * width);
  }

  sendWords(words: ArrayLike<number>): void {
    this.writeWords(this.openInbox(4 * words.length), words);
  }

  readBytes(from: Pointer, length: number): Uint8Array<ArrayBuffer> {
    return this.borrowBytes(from, length).slice();
  }

  readBytesInto(target: Uint8Array, at: number, from: Pointer, length: number): void {
    target.set(this.borrowBytes(from, length), at);
  }

  readWords(from: Pointer, length: number): Int32Array {
    return this.words.slice(from >>> 2, (from >>> 2) + length);
  }

  /** Not a copy: it holds only until the engine is next called. */
  borrowWords(from: Pointer, length: number): Int32Array {
    return this.words.subarray(from >>> 2, (from >>> 2) + length);
  }

  /** The same for doubles. */
  borrowDoubles(from: Pointer, length: number): Float64Array {
    this.#refresh();
    return this.#doubles.subarray(from >>> 3, (from >>> 3) + length);
  }

  /** Not a copy: it holds only until the engine is called for something that may grow its memory. */
  borrowBytes(from: Pointer, length: number): Uint8Array {
    this.#refresh();
    return this.#bytes.subarray(from >>> 0, (from >>> 0) + length);
  }

  readDouble(from: Pointer, index: number): number {
    this.#refresh();
    return this.#doubles[(from >>> 3) + index];
  }

  readAscii(from: Pointer, length: number): string {
    return decoder.decode(this.borrowBytes(from, length));
  }
}
