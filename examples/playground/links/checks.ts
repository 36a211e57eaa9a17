// Checks the values that a link holds. Each function returns its value, or throws an error that names `what`.

export function wholeIn(value: unknown, least: number, most: number, what: string): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`${what} is not a whole number from ${least} to ${most}`);
}

export function oneOf<Value>(value: unknown, allowed: readonly Value[], what: string): Value {
  if (allowed.includes(value as Value)) return value as Value;
  throw new Error(`${what} is not one of ${allowed.join(", ")}`);
}

export function listIn(value: unknown, what: string): unknown[] {
  if (Array.isArray(value)) return value;
  throw new Error(`it has no list of ${what}`);
}

export function fieldsIn(value: unknown, what: string): Record<string, unknown> {
  if (typeof value === "object" && value !== null) return value as Record<string, unknown>;
  throw new Error(`${what} is missing`);
}
