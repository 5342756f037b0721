// Instructors link to a family and a seed. If this test fails, their links now open other questions: undo
// the change, and put the new material in a new family. A family with no numbers is pinned by its words, so
// correcting those is the one reason to pin a released family again.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { result } from "../support/engine.mjs";
import { pin } from "./quiz/pin.mjs";

const pinned = JSON.parse(readFileSync(new URL("quiz/pinned.json", import.meta.url), "utf8"));

test("every released family is still there, and every family is pinned", () => {
  assert.equal(pinned.version, 1);
  assert.deepEqual(
    result({ op: "families" })
      .families.map(({ id }) => id)
      .sort(),
    Object.keys(pinned.families).sort(),
  );
});

for (const [family, sample] of Object.entries(pinned.families)) {
  test(`${family} draws what it always has`, () => assert.deepEqual(pin(family), sample));
}
