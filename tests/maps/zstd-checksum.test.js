import { readMap } from "gridwave/maps";
import { expect, test } from "vitest";
import { bytesOf, packedLayer, tmx, zstdFrame } from "./editor-files.js";

const HAS_CHECKSUM = 4;

// The checksums are those that the zstd program writes. The lengths reach each branch of the hash.
test.each([
  [1, 0xbeac1e8c],
  [2, 0xa470703e],
  [3, 0x34e4ecd3],
  [8, 0x5d1114dc],
  [15, 0x6a000815],
  [21, 0x18a21fc5],
])("a zstd layer of %d tiles is refused if any byte differs from its checksum", (width, checksum) => {
  const tiles = bytesOf(Array.from({ length: width }, (_, index) => ((index * index + 1) * 2654435761) % 2 ** 32));
  const frame = Buffer.concat([zstdFrame(tiles), bytesOf([checksum])]);
  frame[4] |= HAS_CHECKSUM;
  const read = () => readMap(tmx({ width, height: 1 }, packedLayer("zstd", frame)), { layer: "a" });
  expect(read().grid.width).toBe(width);
  for (let at = frame.length - 4 - tiles.length; at < frame.length; at++) {
    frame[at] ^= 1;
    expect(read).toThrow("checksum is wrong");
    frame[at] ^= 1;
  }
});
