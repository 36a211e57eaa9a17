// Reads the settings that a saved board holds, which a later playground may have written.
import { quote, readSettings, type Schema, type Values } from "../settings.js";
import type { SavedSettings } from "./types.js";

/** A setting that the file does not name takes its initial value. So does one that is bad, which `problems` names. */
export function readSavedSettings<S extends Schema>(
  schema: S,
  saved: SavedSettings,
): { values: Values<S>; problems: string[] } {
  const isBad = ([name, text]: [string, string]): boolean =>
    !Object.hasOwn(schema, name) || schema[name].parse(text) === null;
  const problems = Object.entries(saved)
    .filter(isBad)
    .map(
      ([name, text]) =>
        `This playground does not know the saved setting ${quote(`${name}=${text}`)}, so the path may differ.`,
    );
  return { values: readSettings(schema, saved).values, problems };
}
