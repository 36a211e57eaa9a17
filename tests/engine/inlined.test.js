import fc from "fast-check";
import { expect, test } from "vitest";
import { bytesOf } from "../../bindings/engine/inlined.ts";
import { encode } from "../../scripts/inlined.mjs";

/** Long enough to be encoded as a large module, and holding every pair of bytes. */
const PAIRS = Buffer.from(Uint16Array.from({ length: 1 << 16 }, (_, pair) => pair).buffer);

const survives = (bytes) => bytes.equals(bytesOf(encode(bytes)));

test("a small module is decoded to the bytes that were encoded", () => {
  expect(survives(PAIRS.subarray(0, 2000))).toBe(true);
});

test("a large module is decoded to the bytes that were encoded, however it ends", () => {
  const ending = fc.array(fc.constantFrom(0, 0x1f, 0x20, 0x21, 0x22, 0x23, 0xff), { maxLength: 4 });
  const property = fc.property(ending, (last) => survives(Buffer.concat([PAIRS, Buffer.from(last)])));
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("the text is printable ASCII, which reads the same in any page's encoding", () => {
  expect(encode(PAIRS)).toMatch(/^[ -~]+$/);
});
