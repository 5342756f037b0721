import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} message */
export function announce(message) {
  console.error(`\n▸ ${message}`);
}

/**
 * Runs a command from the project's root, and stops this process if it fails.
 * Output goes to stderr unless asked for, because `npm pack` reserves stdout for its result.
 * @param {string} command
 * @param {string[]} args
 * @param {{env?: NodeJS.ProcessEnv, stdout?: boolean}} [options]
 */
export function run(command, args, { env = process.env, stdout = false } = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    env,
    stdio: ["ignore", stdout ? 1 : 2, 2],
  });
  if (status === 0) return;
  console.error(`\n${command} failed${error ? `: ${error.message}` : ""}`);
  process.exit(status ?? 1);
}

/** @param {string} command */
export function isInstalled(command) {
  return spawnSync(command, ["--version"]).status === 0;
}

/**
 * The files below a folder whose names match, as paths from the project's root.
 * @param {string} folder
 * @param {RegExp} pattern
 */
export function filesIn(folder, pattern) {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name))
    .sort();
}
