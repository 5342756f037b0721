#!/usr/bin/env node
import { version } from "../../package.json";
import { type Command, Failure, UsageError } from "./command";

/** A command's module starts only when that command runs. */
const COMMANDS: Record<string, { summary: string; load(): Promise<{ command: Command }> }> = {
  fit: { summary: "Fit ridge and the lasso to a CSV, TSV or xlsx file", load: () => import("./fit") },
  call: { summary: "Answer one JSON request", load: () => import("./call") },
  export: { summary: "Export a quiz for an LMS, the web or paper", load: () => import("./export") },
  site: { summary: "Copy the static site into a folder", load: () => import("./site") },
};

const HELP = `Usage: shrinklab COMMAND [OPTIONS]

Commands:
${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(8)}${summary}`)
  .join("\n")}

Run "shrinklab COMMAND --help" for a command's options, or "shrinklab --version".
Exit codes: 0 success, 1 input refused or unreadable, 2 wrong command line, 3 internal error.`;

const isHelp = (arg: string) => arg === "--help" || arg === "-h";

async function dispatch([name, ...args]: string[]): Promise<void> {
  if (name === undefined) throw new UsageError("Name a command.");
  if (name === "--version") return console.log(version);
  if (isHelp(name) || name === "help") return args[0] ? dispatch([args[0], "--help"]) : console.log(HELP);
  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!entry) throw new UsageError(`There is no command "${name}".`);
  const { command } = await entry.load();
  return args.some(isHelp) ? console.log(command.help) : command.run(args);
}

// A reader such as head may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  console.error(`shrinklab: Cannot write the output: ${error.message}`);
  process.exitCode = 1;
});

const args = process.argv.slice(2);
try {
  await dispatch(args);
} catch (error) {
  const { message, code, stack } = error as NodeJS.ErrnoException;
  const misused = error instanceof UsageError || String(code).startsWith("ERR_PARSE_ARGS");
  const refused = error instanceof Failure;
  console.error(`shrinklab: ${misused || refused ? message : `Internal error. ${stack}`}`);
  const [name = ""] = args;
  if (misused) console.error(Object.hasOwn(COMMANDS, name) ? `See "shrinklab ${name} --help".` : `\n${HELP}`);
  process.exitCode = misused ? 2 : refused ? 1 : 3;
}
