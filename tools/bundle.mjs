// Builds dist/ (the static site) and lib/ (the package) from web/ and the compiled engine.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { build } from "esbuild";
import { borrowFromPage, inlineCss } from "./plugins.mjs";
import { writeSchemaAndTypes } from "./schema.mjs";
import { announce, root } from "./shell.mjs";
import { trimTemml } from "./temml.mjs";
import { writeDeclarations } from "./types.mjs";

const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** @type {import("esbuild").BuildOptions} */
export const bundleOptions = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "none",
  banner: {
    js: `/*! Shrinklab ${version}, MIT licence. Its notices and its libraries' are in NOTICES.md. */`,
  },
  loader: { ".gz": "base64", ".csv": "text", ".md": "text" },
  logLevel: "warning",
  plugins: [inlineCss, trimTemml],
};

/** Classic scripts, because module scripts do not load from file://. */
const scripts = {
  page: "web/page/main.ts",
  embed: "web/page/embed/main.ts",
  resize: "web/page/embed/resize.ts",
};

/** The scripts that exported quizzes and the data view carry. They are built first, as text files to import. */
const carriedScripts = {
  shrinklab: "web/elements/index.ts",
  sco: "web/lms/sco/main.ts",
  worker: "web/page/data/worker.ts",
};

/** The package's modules. They share a chunk, so an application that imports both has one engine. */
const modules = { index: "web/engine/index.ts", elements: "web/elements/index.ts" };

/** Views that the page loads on their first visit. Each imports a stylesheet, which becomes NAME.css. */
const lazyViews = {
  data: "web/page/data/view.ts",
  author: "web/page/author/view.ts",
};

/** Zopfli's gzip is a twentieth smaller than zlib's. It takes seconds, so an unchanged engine is not done again. */
async function compressEngine() {
  const wasm = readFileSync(join(root, "build/wasm/engine.wasm"));
  const packed = join(root, "build/engine.wasm.gz");
  if (existsSync(packed) && gunzipSync(readFileSync(packed)).equals(wasm)) return;
  writeFileSync(packed, await zopfli.gzipAsync(wasm, { numiterations: 10 }));
}

export async function bundle() {
  announce("Bundling the site and the package");
  for (const folder of ["dist", "lib"]) rmSync(join(root, folder), { recursive: true, force: true });
  await writeSchemaAndTypes();
  await compressEngine();

  const asText = { outdir: "build/scripts", outExtension: { ".js": ".txt" } };
  await build({ ...bundleOptions, ...asText, entryPoints: carriedScripts, format: "iife" });
  await Promise.all([
    build({ ...bundleOptions, entryPoints: scripts, outdir: "dist", format: "iife" }),
    build({
      ...bundleOptions,
      entryPoints: lazyViews,
      outdir: "dist",
      format: "iife",
      plugins: [inlineCss, borrowFromPage],
    }),
    build({ ...bundleOptions, entryPoints: modules, outdir: "lib", format: "esm", splitting: true }),
    build({
      ...bundleOptions,
      entryPoints: { cli: "web/cli/main.ts" },
      outdir: "lib",
      format: "esm",
      platform: "node",
    }),
  ]);
  cpSync(join(root, "web/page/static"), join(root, "dist"), { recursive: true });
  cpSync(join(root, "build/scripts/shrinklab.txt"), join(root, "dist/shrinklab.js"));
  cpSync(join(root, "NOTICES.md"), join(root, "dist/NOTICES.md"));
  writeDeclarations();
}
