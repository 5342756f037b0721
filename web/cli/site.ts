import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Command, UsageError } from "./command";
import { writeFiles } from "./write";

const help = `Usage: shrinklab site FOLDER [--force]

Copies the static site into FOLDER: the page (index.html), the script for course pages (shrinklab.js)
and the iframe page (embed.html). Any web server can serve it, and it opens from disk too.

  --force   Replace files that are already there, as when upgrading. Other files are left alone

Example:
  shrinklab site public/shrinklab`;

const DIST = new URL("../dist/", import.meta.url);

async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { force: { type: "boolean" } },
    allowPositionals: true,
  });
  const [folder, extra] = positionals;
  if (!folder || extra !== undefined) throw new UsageError("Name one folder.");
  const files = readdirSync(DIST).map((name) => ({ name, bytes: readFileSync(new URL(name, DIST)) }));
  await writeFiles(folder, files, values.force);
  console.log(`Copied the site. Open ${join(folder, "index.html")} and choose Author to make a quiz.`);
}

export const command: Command = { help, run };
