// The public API of `gridwave/maps`. No name here may be removed or renamed.

export type { MapChoices } from "./choices.js";
export { listChoices } from "./choices.js";
export { detectFormat, readMap } from "./read-map.js";
export type { LoadedMap, MapFormat, MapOptions, Position } from "./reader.js";
