// Builds dist/ (the static site) and lib/ (the package) from web/ and the compiled engine.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { borrowFromPage, inlineCss } from "./plugins.mjs";
import { writeSchemaAndTypes } from "./schema.mjs";
import { announce, root } from "./shell.mjs";

/** @type {import("esbuild").BuildOptions} */
export const bundleOptions = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "none",
  loader: { ".gz": "base64", ".csv": "text" },
  logLevel: "warning",
  plugins: [inlineCss],
};

/** Classic scripts, because module scripts do not load from file://. */
const scripts = {
  shrinklab: "web/elements/index.ts",

  page: "web/page/main.ts",
};

/** Views that the page loads on their first visit. Each imports a stylesheet, which becomes NAME.css. */
const lazyViews = {
  // name: "entry file",
};

export async function bundle() {
  announce("Bundling the site and the package");
  for (const folder of ["dist", "lib"]) rmSync(join(root, folder), { recursive: true, force: true });
  await writeSchemaAndTypes();
  const wasm = readFileSync(join(root, "build/wasm/engine.wasm"));
  writeFileSync(join(root, "build/engine.wasm.gz"), gzipSync(wasm, { level: 9 }));

  await Promise.all([
    build({ ...bundleOptions, entryPoints: scripts, outdir: "dist", format: "iife" }),
    build({
      ...bundleOptions,
      entryPoints: lazyViews,
      outdir: "dist",
      format: "iife",
      plugins: [inlineCss, borrowFromPage],
    }),
    build({ ...bundleOptions, entryPoints: { index: "web/engine/index.ts" }, outdir: "lib", format: "esm" }),
  ]);
  cpSync(join(root, "web/page/static"), join(root, "dist"), { recursive: true });
}
