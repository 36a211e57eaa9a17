#!/usr/bin/env node
// The `gridwave` program: picks a command, runs it, and turns a refusal into a message and status 2.
import { createRequire } from "node:module";
import { type Command, parseArguments } from "./command.js";
import { benchCommand } from "./commands/bench.js";
import { crowdCommand } from "./commands/crowd.js";
import { escapeCommand } from "./commands/escape.js";
import { generateCommand } from "./commands/generate.js";
import { pathCommand } from "./commands/path.js";
import { runnerCommand } from "./commands/runner.js";
import { scenariosCommand } from "./commands/scenarios.js";
import { commandHelp, overview } from "./help.js";
import { joinOperands } from "./operand-list.js";
import { ClosedPipe, write } from "./output.js";
import { explain, Refusal } from "./refusal.js";

const COMMANDS: readonly Command[] = [
  escapeCommand,
  runnerCommand,
  pathCommand,
  scenariosCommand,
  crowdCommand,
  generateCommand,
  benchCommand,
];

function commandNamed(name: string): Command {
  const command = COMMANDS.find((candidate) => candidate.name === name);
  if (command) return command;
  const names = COMMANDS.map((known) => known.name).join(", ");
  throw new Refusal(`"${name}" is not a command; start with one of ${names}, or see gridwave --help`);
}

async function main([name, ...rest]: string[]): Promise<void> {
  if (name === undefined) {
    process.stderr.write(overview(COMMANDS));
    process.exitCode = 2;
  } else if (name === "--version") {
    await write([`${createRequire(import.meta.url)("../package.json").version}\n`]);
  } else if (name === "--help" || name === "-h" || name === "help") {
    await write([rest.length > 0 ? commandHelp(commandNamed(rest[0])) : overview(COMMANDS)]);
  } else {
    const command = commandNamed(name);
    if (rest.includes("--help") || rest.includes("-h")) await write([commandHelp(command)]);
    else await command.run(parseArguments(command, joinOperands(command, rest)));
  }
}

// Without a listener a failed write is an uncaught exception; `write` hears of it through its callback.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof ClosedPipe)) {
    process.stderr.write(`${explain(error)}\n`);
    process.exitCode = 2;
  }
}
