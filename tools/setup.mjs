// Installs what the build needs. Runs before node_modules exists, so it imports only Node's own modules.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { announce, isInstalled, root, run } from "./shell.mjs";

export const prefix = join(root, ".toolchain/env");

/** The environment for toolchain commands. */
export const toolchainEnv = {
  ...process.env,
  PATH: join(prefix, "bin") + delimiter + process.env.PATH,
  // conda-forge pairs Emscripten 4.0.9 with Binaryen 117, which lacks options that an optimised link uses.
  EM_BINARYEN_ROOT: join(root, "node_modules/binaryen"),
};

/**
 * Calls `install` unless `folder` was installed from the present contents of `manifest`.
 * @param {string} manifest
 * @param {string} folder
 * @param {() => void} install
 */
function whenChanged(manifest, folder, install) {
  const wanted = readFileSync(join(root, manifest), "utf8");
  const stamp = join(folder, ".installed-from");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  install();
  writeFileSync(stamp, wanted);
}

/**
 * Makes `folder` a conda environment that matches `manifest`.
 * @param {string} manifest
 * @param {string} folder
 */
export function installEnvironment(manifest, folder) {
  whenChanged(manifest, folder, () => {
    const manager = ["micromamba", "mamba", "conda"].find(isInstalled);
    if (!manager) {
      console.error(
        "Shrinklab gets its compiler through micromamba, mamba or conda, and none is on the PATH.\n" +
          "Install one (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html), " +
          "then run this command again.",
      );
      process.exit(1);
    }
    announce(`Installing the programs in ${manifest} with ${manager} (once; a few minutes)`);
    rmSync(folder, { recursive: true, force: true });
    run(manager, ["env", "create", "--yes", "--prefix", folder, "--file", manifest]);
  });
}

export function setUp() {
  installEnvironment("environment.yml", prefix);
  whenChanged("package-lock.json", join(root, "node_modules"), () => {
    announce("Installing npm packages");
    // Without --ignore-scripts, `prepare` would start this build a second time.
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-global", "--no-dry-run"]);
  });
}
