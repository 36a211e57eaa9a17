// Checks on arguments, whose errors quote the bad value.
import { invalid, type Place, quote } from "./error.js";

export function wholeNumber(value: unknown, name: string, least: number, place?: Place): number {
  if (Number.isInteger(value) && (value as number) >= least) return value as number;
  throw invalid(`${name} must be a whole number from ${least}, not ${quote(value)}`, place);
}

export function fromZero(value: unknown, name: string): number {
  if (typeof value === "number" && value >= 0) return value;
  throw invalid(`${name} must be a number from 0, not ${quote(value)}`);
}

export function oneOf<T extends string>(value: unknown, allowed: readonly T[], name: string): number {
  const index = allowed.indexOf(value as T);
  if (index < 0) throw invalid(`${name} must be one of "${allowed.join('", "')}", not ${quote(value)}`);
  return index;
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value !== "boolean") throw invalid(`${name} must be true or false, not ${quote(value)}`);
  return value;
}

/** Refuses a misspelt option, which would otherwise change the answer in silence. */
export function checkOptions(options: unknown, names: readonly string[]): void {
  if (typeof options !== "object" || options === null || Symbol.iterator in options) {
    throw invalid(`options must be an object, { ${names.join(", ")} }, not ${quote(options)}`);
  }
  for (const name in options) {
    if (names.includes(name) || (options as Record<string, unknown>)[name] === undefined) continue;
    throw invalid(`unknown option ${quote(name)}; the options are ${names.join(", ")}`);
  }
}

export function checkList(list: readonly unknown[], name: string): void {
  if (!Array.isArray(list)) throw invalid(`${name} must be an array, not ${quote(list)}`);
}
