import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** The code blocks of one language in a page of docs/, in order. There must be some. */
export function examplesIn(page, language) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  const blocks = [...text.matchAll(/^(`{3,})(\w*)\n(.*?)^\1$/gms)].filter((block) => block[2] === language);
  assert.ok(blocks.length > 0, `${page} has no ${language} example`);
  return blocks.map((block) => block[3]);
}
