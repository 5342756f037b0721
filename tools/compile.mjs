import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { toolchainEnv as env, prefix } from "./setup.mjs";
import { announce, root, run } from "./shell.mjs";

/**
 * @param {string} folder
 * @param {string[]} configure The command that configures the folder the first time.
 */
function build(folder, [command = "", ...options]) {
  if (!existsSync(join(root, folder, "build.ninja"))) {
    run(command, [...options, "-G", "Ninja", "-B", folder, `-DCMAKE_PREFIX_PATH=${prefix}`], { env });
  }
  run("cmake", ["--build", folder, "--parallel", String(availableParallelism())], { env });
}

export function compileWasm() {
  announce("Compiling the engine to WebAssembly (the first time also builds Emscripten's libraries)");
  build("build/wasm", ["emcmake", "cmake"]);
}

export function compileFuzzers() {
  announce("Compiling the fuzzers");
  const options = ["-DCMAKE_CXX_COMPILER=clang++", "-DSHRINKLAB_TESTS=ON", "-DSHRINKLAB_FUZZ=ON"];
  build("build/fuzz", ["cmake", ...options, "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_CXX_FLAGS=-O1"]);
}

export function compileNative() {
  announce("Compiling the native tests with ASan and UBSan");
  build("build/native", [
    "cmake",
    "-DCMAKE_CXX_COMPILER=clang++",
    "-DCMAKE_BUILD_TYPE=Debug",
    "-DSHRINKLAB_TESTS=ON",
    "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
  ]);
}
