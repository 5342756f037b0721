// The commands behind package.json's scripts. Each does its own set-up first.
// Modules that need npm packages are imported only after that set-up.
import { createServer } from "node:http";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { compileFuzzers, compileNative, compileWasm } from "./compile.mjs";
import { toolchainEnv as env, installEnvironment, setUp } from "./setup.mjs";
import { announce, filesIn, root, run } from "./shell.mjs";

async function bundle() {
  await (await import("./bundle.mjs")).bundle();
}

async function build() {
  compileWasm();
  await bundle();
}

async function start() {
  await build();
  const { default: serveFolder } = await import("sirv");
  const port = Number(process.env.PORT ?? 8080);
  createServer(serveFolder(join(root, "dist"), { dev: true }))
    .on("error", ({ message }) => {
      console.error(`Cannot serve on port ${port} (${message}). Choose another: PORT=8081 npm start`);
      process.exit(1);
    })
    .listen(port, "127.0.0.1", () => console.log(`\nShrinklab is at http://localhost:${port}/`));
}

async function test() {
  await build();
  compileNative();
  (await import("./browser.mjs")).installBrowser();
  announce("Native tests");
  run("build/native/shrinklab_tests", [], { stdout: true });
  announce("API, unit and browser tests");
  run(process.execPath, ["--test", "--test-reporter=spec", ...filesIn("tests", /\.test\.mjs$/)], {
    stdout: true,
  });
}

async function lint() {
  await (await import("./schema.mjs")).writeSchemaAndTypes();
  announce("Biome and tsc");
  run("npx", ["biome", "ci", "--error-on-warnings"]);
  run("npx", ["tsc"]);
  announce("clang-format and clang-tidy");
  const sources = ["cpp", "tests"].flatMap((folder) => filesIn(folder, /\.(h|cpp)$/));
  run("clang-format", ["--dry-run", "--Werror", ...sources], { env });
  compileNative();
  run("run-clang-tidy", ["-quiet", "-p", "build/native", "-j", String(availableParallelism())], { env });
}

async function bench() {
  await build();
  installEnvironment("tests/bench/peers.yml", join(root, ".toolchain/peers"));
  (await import("./browser.mjs")).installBrowser();
  run(process.execPath, ["tests/bench/main.mjs", ...process.argv.slice(3)], { stdout: true });
}

async function fuzz() {
  await build();
  compileFuzzers();
  run(process.execPath, ["tests/fuzz/run.mjs", ...process.argv.slice(3)], { env, stdout: true });
}

/** @type {Record<string, () => void | Promise<void>>} */
const commands = { start, build, bundle, test, lint, bench, fuzz, wasm: compileWasm, native: compileNative };
const command = commands[process.argv[2] ?? ""];
if (!command) {
  console.error(`Usage: node tools/run.mjs ${Object.keys(commands).join("|")}`);
  process.exit(2);
}
setUp();
await command();
