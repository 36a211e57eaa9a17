// Decompresses one zstd frame of a known size. Its errors say only what is wrong; the caller adds which layer it was.
import { decompress } from "fzstd";
import { xxh64 } from "./xxhash.js";

interface Frame {
  readonly window: number;
  readonly blocks: number;
  /** This and the next two are offsets in bytes. */
  readonly firstBlock: number;
  readonly lastBlock: number;
  readonly blocksEnd: number;
  /** With any checksum. */
  readonly length: number;
}

const ZSTD_MAGIC = 0xfd2fb528;
/** RFC 8878 asks every decoder to allow this much. */
const USUAL_WINDOW = 8 * 2 ** 20;
const ONE_SEGMENT_OF_STATED_SIZE = 0b1010_0000;
const HEADER_BYTES = 9;
const RUN_BLOCK = 1;
const LAST_BLOCK = 1;
const END_MARK = Array.from("end of the tiles", (letter) => letter.charCodeAt(0));
/** Uncompressed, behind its header. */
const END_BLOCK = [(END_MARK.length << 3) | LAST_BLOCK, 0, 0, ...END_MARK];

/**
 * fzstd's streaming decoder moves its whole window after each block, which takes seconds on a large one. Its one-shot
 * decoder does not say how many bytes it wrote. So a marker block is appended, and where that lands gives the length.
 */
export function inflateZstd(packed: Uint8Array, size: number): Uint8Array {
  const frame = measureFrame(packed);
  const { window, blocks, length } = frame;
  if (window > Math.max(USUAL_WINDOW, 2 * size)) throw new Error(`it asks for a window of ${window} bytes`);
  if (blocks > 16 + size / 256) throw new Error(`it has ${blocks} blocks, too many for its size`);
  if (length !== packed.length) throw new Error(length > packed.length ? "it is cut short" : "more follows its end");

  const wrongSize = new Error(`it does not hold the ${size} bytes that the layer's size needs`);
  let bytes: Uint8Array;
  try {
    bytes = decompress(withEndMark(packed, frame, size));
  } catch (cause) {
    // An uncompressed block that overruns the buffer is a RangeError.
    throw cause instanceof RangeError ? wrongSize : cause;
  }
  if (END_MARK.some((byte, index) => bytes[size + index] !== byte)) throw wrongSize;
  const contents = bytes.subarray(0, size);
  if (!fitsChecksum(contents, packed.subarray(frame.blocksEnd))) throw new Error("its checksum is wrong");
  return contents;
}

/** The checksum is the low four bytes of the hash, or is left out. fzstd skips it. */
function fitsChecksum(contents: Uint8Array, checksum: Uint8Array): boolean {
  if (checksum.length === 0) return true;
  const stated = new DataView(checksum.buffer, checksum.byteOffset).getUint32(0, true);
  return BigInt.asUintN(32, xxh64(contents)) === BigInt(stated);
}

/** The same blocks and then the mark, under a header that has the decoder allocate room for just those. */
function withEndMark(packed: Uint8Array, { firstBlock, lastBlock, blocksEnd }: Frame, size: number): Uint8Array {
  const marked = new Uint8Array(HEADER_BYTES + blocksEnd - firstBlock + END_BLOCK.length);
  const header = new DataView(marked.buffer);
  header.setUint32(0, ZSTD_MAGIC, true);
  header.setUint8(4, ONE_SEGMENT_OF_STATED_SIZE);
  header.setUint32(5, size + END_MARK.length, true);
  marked.set(packed.subarray(firstBlock, blocksEnd), HEADER_BYTES);
  marked[HEADER_BYTES + lastBlock - firstBlock] &= ~LAST_BLOCK;
  marked.set(END_BLOCK, marked.length - END_BLOCK.length);
  return marked;
}

/** Reads the headers of a frame and its blocks, as in section 3.1.1 of RFC 8878. */
function measureFrame(frame: Uint8Array): Frame {
  let at = 0;
  const take = (bytes: number): number => {
    if (at + bytes > frame.length) throw new Error("it is cut short");
    at += bytes;
    return frame.subarray(at - bytes, at).reduceRight((value, byte) => value * 256 + byte, 0);
  };
  if (take(4) !== ZSTD_MAGIC) throw new Error("it does not begin as zstd does");
  const flags = take(1);
  const [sizeFlag, isOneSegment, hasChecksum] = [flags >> 6, (flags >> 5) & 1, (flags >> 2) & 1];
  const descriptor = isOneSegment ? 0 : take(1);
  if (take([0, 1, 2, 4][flags & 3]) !== 0) throw new Error("it needs a dictionary");
  const contentSize = take([isOneSegment, 2, 4, 8][sizeFlag]) + (sizeFlag === 1 ? 256 : 0);
  const window = isOneSegment ? contentSize : 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8);

  const firstBlock = at;
  let [blocks, lastBlock] = [0, at];
  for (let isLast = false; !isLast; blocks++) {
    lastBlock = at;
    const header = take(3);
    isLast = (header & 1) === 1;
    at += ((header >> 1) & 3) === RUN_BLOCK ? 1 : header >> 3;
  }
  return { window, blocks, firstBlock, lastBlock, blocksEnd: at, length: at + 4 * hasChecksum };
}
