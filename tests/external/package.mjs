// Installs the package outside the checkout and runs the examples of docs/package.md there.
// By default it packs the present build. With --git it installs from the clone's git URL, which compiles its last
// commit and so needs the README's prerequisites. Fetches Vite.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/shell.mjs";
import { launchBrowser } from "../support/browser.mjs";
import { temporaryFolder } from "../support/folder.mjs";
import { examplesIn } from "../support/manual.mjs";
import { assertBothWork, serveFolder } from "../support/widgets.mjs";

const VITE = "vite@8";
const example = (language) => examplesIn("package.md", language)[0];

const WRONG = `import { createEngine } from "shrinklab";
// @ts-expect-error: the types must know that there is no such convention.
(await createEngine()).call({ op: "compare", design: { xtx: [9], xty: [6] }, convention: "hlaf", lambda: 4 });`;

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/** Packs a copy without the `prepare` script, which some versions of npm run even when told to ignore scripts. */
function tarball(t) {
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const folder = temporaryFolder(t, { "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  const names = readdirSync(root).filter((name) =>
    [...manifest.files, "LICENSE", "README.md"].includes(name),
  );
  for (const name of names) cpSync(join(root, name), join(folder, name), { recursive: true });
  return join(folder, run(folder, "npm", "pack", "--silent").trim());
}

test("the installed package", async (t) => {
  const app = temporaryFolder(t, {
    "package.json": '{"type": "module"}',
    "solve.mjs": example("js"),
    "solve.ts": example("js"),
    "wrong.ts": WRONG,
    "index.html": example("html"),
    "main.ts": example("ts"),
  });
  const source = process.argv.includes("--git")
    ? `git+${pathToFileURL(root)}`.replace(/\/$/, "")
    : tarball(t);
  run(app, "npm", "install", "--no-audit", source);

  await t.test("has no dependencies, and solves an exercise in Node", () => {
    assert.deepEqual(
      readdirSync(join(app, "node_modules")).filter((name) => !name.startsWith(".")),
      ["shrinklab"],
    );
    assert.equal(run(app, process.execPath, "solve.mjs"), "[ '6/13' ]\n");
    assert.equal(
      run(app, process.execPath, "-p", 'require("shrinklab/schema.json").title'),
      "Shrinklab API\n",
    );
  });

  await t.test("type-checks in strict TypeScript, as Node and as a bundler resolve it", () => {
    const tsc = [
      join(root, "node_modules/typescript/bin/tsc"),
      "--strict",
      "--noEmit",
      "--skipLibCheck",
      "false",
    ];
    for (const module of ["nodenext", "preserve"]) {
      const args = [...tsc, "--module", module, "--target", "es2022", "solve.ts", "main.ts", "wrong.ts"];
      execFileSync(process.execPath, args, { cwd: app, stdio: "inherit" });
    }
  });

  await t.test("copies the site and exports a quiz", () => {
    run(app, "npx", "--no", "shrinklab", "site", "site");
    for (const name of ["index.html", "embed.html", "shrinklab.js", "NOTICES.md"]) {
      assert.ok(readdirSync(join(app, "site")).includes(name), name);
    }
    assert.equal(
      run(app, "npx", "--no", "shrinklab", "export", "scorm", "--family", "any"),
      "shrinklab-scorm.zip\n",
    );
  });

  await t.test("works in a Vite app", async (t) => {
    run(app, "npm", "install", "--no-audit", VITE);
    run(app, "npx", "--no", "vite", "build");
    const browser = await launchBrowser();
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(await serveFolder(join(app, "dist")));
    await assertBothWork(page, "6/13");
  });
});
