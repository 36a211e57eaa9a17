// Turns rows of text into costs.

import { BAND_CHARACTERS } from "./maze.js";
import { cellsModule } from "./modules.js";
import { encoder } from "./text.js";

const MOST_BYTES_PER_CHARACTER = 4;

/** Takes rows of `width` code points each, and a table of costs that every one of those code points indexes. */
export function costsOfRows(rows: readonly string[], table: Uint8Array, width = rows[0].length): Uint8Array {
  const bandRows = Math.min(rows.length, Math.ceil(BAND_CHARACTERS / width));
  return cellsModule.enter(({ kernels, heap }) => {
    const costs = new Uint8Array(width * rows.length);
    const encoded = new Uint8Array(MOST_BYTES_PER_CHARACTER * width * bandRows);
    const inbox = kernels.openInbox(table.length + encoded.length);
    heap.writeBytes(inbox, table);
    for (let top = 0; top < rows.length; top += bandRows) {
      const band = rows.slice(top, top + bandRows);
      const { written } = encoder.encodeInto(band.join(""), encoded);
      heap.writeBytes(inbox + table.length, encoded.subarray(0, written));
      kernels.translateCharacters(table.length, written);
      heap.readBytesInto(costs, top * width, inbox + table.length, width * band.length);
    }
    return costs;
  });
}
