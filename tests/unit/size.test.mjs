import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { bundleOptions } from "../../tools/bundle.mjs";
import { filesIn, root } from "../../tools/shell.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");

/** The source files that the bundler reads for some entry files. */
async function sourcesOf(entryPoints) {
  const options = {
    entryPoints,
    outdir: "build/unused",
    platform: "browser",
    external: ["node:*"],
    format: "esm",
  };
  const { metafile } = await build({ ...bundleOptions, ...options, write: false, metafile: true });
  return Object.keys(metafile.inputs);
}

test("dist/shrinklab.js is at most 300 KB gzipped", (t) => {
  const { length } = gzipSync(read("dist/shrinklab.js"));
  t.diagnostic(`${length} bytes`);
  assert.ok(length <= 300_000, `${length} bytes`);
});

test("the data view, the exporters and their libraries stay out of it", async () => {
  const sources = await sourcesOf(["web/elements/index.ts"]);
  assert.ok(sources.includes("build/engine.wasm.gz"));
  const strays = sources.filter((path) =>
    /^web\/(?!elements|engine)|fflate|papaparse|read-excel-file/.test(path),
  );
  assert.deepEqual(strays, []);
});

test("NOTICES.md names every npm package that ships, and every script points to it", async () => {
  const notices = read("dist/NOTICES.md");
  const sources = await sourcesOf(filesIn("web", /(?<!\.d)\.ts$/));
  const packages = new Set(
    sources.flatMap((path) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []),
  );
  assert.ok(packages.has("temml"));
  assert.deepEqual(
    [...packages].filter((name) => !notices.includes(`\`${name}\``)),
    [],
  );
  for (const script of ["dist", "lib"].flatMap((folder) => filesIn(folder, /\.js$/))) {
    assert.match(read(script).slice(0, 200), /NOTICES\.md/, script);
  }
});
