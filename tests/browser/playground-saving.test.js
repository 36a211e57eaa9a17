// Saving the playground's board to a file, and opening it again.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { distance, Grid, loadGrid, saveGrid } from "gridwave";
import { expect, test } from "vitest";
import { ROOT } from "../process.js";
import { geometry, marker } from "./playground-board-support.js";
import {
  at,
  endsOf,
  expectAlert,
  expectNotes,
  GUESSED,
  notesOf,
  pick,
  rowsOf,
  save,
  useRoom,
  withSection,
} from "./playground-files-support.js";
import { expectFigures, loadText } from "./playground-support.js";

const open = useRoom();

/** The grid of saved/1-everything.gridwave, without its portals' links. */
function everything() {
  const grid = Grid.fromCosts({ width: 6, height: 4, data: Uint8Array.from("111011151011111011111011", Number) });
  grid.setLayout({ hex: "odd-r", wrap: "y" });
  grid.setEdge(at(0, 0), at(1, 0), "wall");
  grid.setEdge(at(4, 1), at(5, 1), "one-way");
  grid.setLink(at(5, 0), at(0, 3), 40);
  return grid;
}

test("a board that the first release saved opens whole, and saves to the same bytes before its settings", async () => {
  const page = await open();
  const bytes = readFileSync(join(ROOT, "tests/browser/saved/1-everything.gridwave"));
  await pick(page, { "mine.gridwave": bytes });
  await expectFigures(page, { Board: "6 × 4" });
  expect([await endsOf(page), await notesOf(page)]).toEqual([[at(0, 0), at(5, 3)], []]);
  const others = await Promise.all(["stop", "key", "door"].map(async (kind) => (await marker(page, kind)).cell));
  expect(others).toEqual([at(1, 2), at(2, 0), at(4, 3)]);
  expect(await page.locator(".marker.portal").count()).toBe(2);
  const saved = await save(page);
  expect(saved.name).toBe("mine.gridwave");
  expect(saved.bytes.subarray(0, bytes.length - 4)).toEqual(bytes.subarray(0, -4));

  const [loaded, expected] = [loadGrid(bytes), everything()];
  expect([rowsOf(loaded), loaded.layout, loaded.edges()]).toEqual([
    rowsOf(expected),
    expected.layout,
    expected.edges(),
  ]);
  const portal = (from, to) => ({ from, to, cost: 1 });
  expect(loaded.links()).toEqual([...expected.links(), portal(at(2, 2), at(4, 0)), portal(at(4, 0), at(2, 2))]);
});

test("saves what was painted, for the playground, loadGrid and the command line", async () => {
  const page = await open();
  await page.mouse.click(...(await geometry(page)).at(4, 2));
  await expectFigures(page, { Cost: "8" });
  const { name, path, bytes } = await save(page);
  expect(name).toBe("board.gridwave");
  expect(distance(loadGrid(bytes), at(1, 2), at(7, 2))).toBe(8);
  const command = ["dist/cli.js", "path", path, "--from", "1,2", "--to", "7,2", "--json"];
  expect(JSON.parse(execFileSync(process.execPath, command, { cwd: ROOT })).cost).toBe(8);

  await loadText(page, "S.G");
  await expectFigures(page, { Board: "3 × 1" });
  await pick(page, { [name]: bytes });
  await expectFigures(page, { Board: "9 × 5", Cost: "8" });
  expect(await endsOf(page)).toEqual([at(1, 2), at(7, 2)]);
});

test("checks a saved board's markers, and guesses the ends of a grid that has none that it knows", async () => {
  const page = await open();
  const grid = saveGrid(everything());
  const ends = [0, 0, 0, 1, 5, 0];
  const saved = (words, version = 1) => withSection(grid, "PLAY", version, words);
  const damaged = [
    [saved(ends).subarray(0, -9), "its checksum is wrong, or it is cut short"],
    [saved([0, 0, 0]), "its only start and its only goal"],
    [saved([...ends, 2]), "in the middle of a marker"],
    [saved([...ends, 6, 1, 0]), "marker 3 is of the unknown kind 6"],
    [saved([...ends, 3, 1, 5]), "marker 3, a key, cannot have the label 5"],
    [saved([...ends, 2, 4 * 65536, 0]), "the stop at 0, 4 is off the board"],
    [saved([...ends, 2, 3, 0]), "the stop at 3, 0 is in a wall"],
    [saved([...ends, 4, 5, 1]), "the door at 5, 0 shares its cell"],
    [saved([...ends, 5, 1, 1, 5, 2, 1]), "a pair of its portals has no link"],
    [saved([...ends, 5, 1, 1, 5, 2, 1, 5, 4, 1]), "is the third of a pair"],
    [saved([...ends, ...Array(17).fill([2, 1, 0]).flat()]), "more than 16 stops"],
    [withSection(saved(ends), "PLAY", 1, ends), "two PLAY sections"],
  ];
  for (const [bytes, cause] of damaged) {
    await pick(page, { "bad.gridwave": bytes });
    await expectAlert(page, cause);
  }
  await expectFigures(page, { Board: "9 × 5", Cost: "6" });

  await pick(page, { "later.gridwave": saved([9], 2) });
  await expectNotes(page, ["The markers were left out, since they need a later playground.", GUESSED]);
  await pick(page, { "plain.grid": grid });
  await expectNotes(page, [GUESSED]);
});
