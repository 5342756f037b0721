import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { bundleOptions } from "../../tools/bundle.mjs";
import { root } from "../../tools/shell.mjs";

/** Imports a TypeScript module of the project, given its path from the root. */
export async function importSource(path) {
  const folder = join(root, "build/unit", String(process.pid));
  mkdirSync(folder, { recursive: true });
  const outfile = join(folder, `${path.replaceAll("/", "-")}.mjs`);
  await build({
    ...bundleOptions,
    entryPoints: [path],
    outfile,
    format: "esm",
    platform: "node",
    packages: "external",
    minify: false,
  });
  return import(pathToFileURL(outfile));
}
