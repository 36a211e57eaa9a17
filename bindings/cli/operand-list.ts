// Lets a command whose operand is a list, such as `[TASK...]`, take it as several words.
import { parseArgs } from "node:util";
import type { Command } from "./command.js";

/** The arguments, with the words of a list joined by spaces into the one operand. */
export function joinOperands({ operand, options }: Command, args: string[]): string[] {
  if (!operand.endsWith("...]")) return args;
  const types = Object.entries(options).map(([name, { value }]) => [name, { type: value ? "string" : "boolean" }]);
  const { tokens, positionals } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true });
  if (positionals.length < 2) return args;
  const isWord = (at: number): boolean => tokens.some(({ kind, index }) => kind === "positional" && index === at);
  return [positionals.join(" "), ...args.filter((_, at) => !isWord(at))];
}
