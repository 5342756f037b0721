import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export function writeInto(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A folder outside the checkout that holds `files`, and is removed when the test ends. */
export function temporaryFolder(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "shrinklab-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  writeInto(folder, files);
  return folder;
}
