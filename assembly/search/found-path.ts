// The path that a call leaves for the bindings, which copy it out before they call again.
import { PathSlot } from "../boundary";
import { Span } from "../memory/span";
import { Path } from "./path";

export const foundPath = Path.create();

const description = Span.uninitialized<i32>(PathSlot.Count);

/** A word for each PathSlot. */
export function describePath(): Span<i32> {
  description[PathSlot.Coords] = changetype<i32>(foundPath.coords);
  description[PathSlot.Steps] = foundPath.steps;
  description[PathSlot.Pins] = changetype<i32>(foundPath.pins.items);
  description[PathSlot.PinCount] = foundPath.pins.length;
  description[PathSlot.Links] = changetype<i32>(foundPath.links.items);
  description[PathSlot.LinkCount] = foundPath.links.length;
  return description;
}
