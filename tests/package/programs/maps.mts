// Looks into a map before reading it. It is compiled, never run.
import { detectFormat, type LoadedMap, listChoices, type MapChoices, type MapFormat, readMap } from "gridwave/maps";

export function readFirstLevel(bytes: Uint8Array): LoadedMap | undefined {
  const format: MapFormat | undefined = detectFormat(bytes);
  const { levels }: MapChoices = listChoices(bytes);
  return format && readMap(bytes, { level: levels[0] });
}
