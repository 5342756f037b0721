// What the commands that write files share.
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Failure } from "./command";

interface File {
  name: string;
  bytes: Uint8Array;
}

async function refuseToReplace(folder: string, files: File[]): Promise<void> {
  const changed: string[] = [];
  for (const { name, bytes } of files) {
    const path = join(folder, name);
    if (existsSync(path) && !(await readFile(path)).equals(bytes)) changed.push(path);
  }
  if (changed.length > 0) {
    throw new Failure(
      `Nothing was written, because it would replace ${changed.join(", ")}. Choose another folder, or add --force.`,
    );
  }
}

/** Makes the folder if need be. Without `force`, writes nothing if a file with other contents would be lost. */
export async function writeFiles(folder: string, files: File[], force = false): Promise<void> {
  try {
    if (!force) await refuseToReplace(folder, files);
    await mkdir(folder, { recursive: true });
    for (const { name, bytes } of files) await writeFile(join(folder, name), bytes);
  } catch (error) {
    throw error instanceof Failure
      ? error
      : new Failure(`Cannot write to ${folder}: ${(error as Error).message}`);
  }
}
