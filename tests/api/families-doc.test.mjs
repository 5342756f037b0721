import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { engine, result } from "../support/engine.mjs";

const page = readFileSync(new URL("../../docs/families.md", import.meta.url), "utf8");

test("the page lists exactly the engine's families and mistakes", () => {
  const listed = (heading) => {
    const section = page.split("\n## ").find((text) => text.startsWith(heading));
    return [...section.matchAll(/^\| `([a-z-]+)`/gm)].map(([, id]) => id).sort();
  };
  const { families, mistakes } = result({ op: "families" });
  assert.deepEqual(listed("Families"), families.map(({ id }) => id).sort());
  assert.deepEqual(listed("Mistakes"), mistakes.map(({ id }) => id).sort());
});

test("the page's example earns full marks", () => {
  const lines = page.match(/```js\n(.*?)\n```/s)[1].split("\n");
  assert.equal(new Function("engine", `${lines.slice(0, -1).join("\n")}\nreturn ${lines.at(-1)}`)(engine), 1);
});
