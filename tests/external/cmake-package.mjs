// Installs the C++ library outside the checkout, and builds a separate project against it with find_package.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toolchainEnv as env, prefix, setUp } from "../../tools/setup.mjs";
import { run } from "../../tools/shell.mjs";

setUp();
const folder = mkdtempSync(join(tmpdir(), "shrinklab-"));
const [library, installed, consumer] = ["library", "installed", "consumer"].map((name) => join(folder, name));

function build(source, target, searchPath) {
  const options = ["-G", "Ninja", "-DCMAKE_CXX_COMPILER=clang++", `-DCMAKE_PREFIX_PATH=${searchPath}`];
  run("cmake", ["-S", source, "-B", target, ...options], { env });
  run("cmake", ["--build", target], { env });
}

build(".", library, prefix);
run("cmake", ["--install", library, "--prefix", installed], { env });
rmSync(library, { recursive: true });
build("tests/external/consumer", consumer, installed);
const [ridge, response] = execFileSync(join(consumer, "consumer"), { encoding: "utf8" }).split("\n");
assert.equal(ridge, "6/13");
assert.equal(JSON.parse(response).result.lambda, 6);
rmSync(folder, { recursive: true });
console.log("The installed library works through find_package.");
