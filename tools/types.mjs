// Writes the package's type declarations into lib/types.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, root, run } from "./shell.mjs";

export function writeDeclarations() {
  run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "tools/tsconfig.types.json"]);
  // A consumer that resolves modules as Node does needs the extensions that a bundler lets the source omit.
  for (const file of filesIn("lib/types", /\.d\.ts$/)) {
    const path = join(root, file);
    writeFileSync(path, readFileSync(path, "utf8").replace(/(from |import\()"(\.[^"]*)"/g, '$1"$2.js"'));
  }
}
