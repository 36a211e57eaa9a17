// A map can name any file, so one of the wrong kind must not be quoted.
import { readMap } from "gridwave/maps";
import { describe, expect, test } from "vitest";
import { csvLayer, project, tag, tmx } from "./editor-files.js";

const WALLS = csvLayer("Walls", "0,1,0,0,0,0");
const ROS = "resolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196";
const OTHER_FILES = [
  "plum pie",
  "P2 3 plum",
  "P2 1 1 255 plum",
  "P5 # notes\nplum",
  "<plum/>",
  "<a></plum>",
  '<a plum="1" plum="2"/>',
  '"plum"',
  '["plum"]',
  '{"a":plum}',
  '{"type":"plum","tilewidth":8,"object":{"name":"plum"}}',
  '{"tilewidth":"plum","tiles":"plum","object":"plum","layerInstances":"plum"}',
  '{"tiles":["plum"],"object":["plum"],"layerInstances":["plum"]}',
];

/** The notes, or else the error and its causes. */
function everythingSaid(file, options) {
  try {
    return readMap(file, options).notes.join("\n");
  } catch (error) {
    const messagesOf = (fault) => (fault ? `${fault.message}\n${messagesOf(fault.cause)}` : "");
    return messagesOf(error);
  }
}

describe.each([
  ["tileset", tmx({}, tag("tileset", { firstgid: 1, source: "other.txt" }), WALLS), { wallProperty: "solid" }],
  ["template", tmx({}, WALLS, tag("objectgroup", {}, tag("object", { template: "other.txt", x: 0, y: 0 })))],
  ["level", project([{ identifier: "Cave", externalRelPath: "other.txt" }])],
  ["image", `image: other.txt\n${ROS}`],
])("a %s of the wrong kind is named and not quoted", (kind, file, options) => {
  test.each(OTHER_FILES)("%s", (contents) => {
    const said = everythingSaid(file, { ...options, open: () => contents });
    expect(said).toContain('"other.txt"');
    expect(said).toContain(kind);
    expect(said).not.toContain("plum");
  });
});
