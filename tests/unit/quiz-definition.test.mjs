import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";

const { readQuiz } = await importSource("web/elements/quiz/validate.ts");
const { expandQuiz, seedAfter } = await importSource("web/elements/quiz/expand.ts");

const FAMILIES = [
  { id: "a", formats: ["typed", "choice"] },
  { id: "b", formats: ["typed", "choice"] },
  { id: "c", formats: ["choice"] },
];
const quiz = (items, options) => ({ version: 1, items, options });
const drawn = (definition, seed) =>
  expandQuiz(definition, seed, FAMILIES).map(({ family, seed }) => `${family}${seed}`);

test("a fault in a quiz is refused with its field and cause", () => {
  const one = [{ family: "a" }];
  const nested = JSON.parse(`${"[".repeat(100_000)}${"]".repeat(100_000)}`);
  for (const [input, path, message] of [
    ["{", "", /not valid JSON/],
    [[], "/version", /not a Shrinklab quiz/],
    [{ version: 2, novelty: 1 }, "/version", /newer/],
    [quiz([]), "/items", /from 1 to 100 questions, not 0/],
    [quiz([{ family: "a", count: 100 }, ...one]), "/items", /not 101/],
    [quiz([{ family: "a", seed: 1.5 }]), "/items/0/seed", /Item 1: “seed” must be a whole number/],
    [quiz([{ family: [] }]), "/items/0/family", /list of ids/],
    [quiz([{ family: "a", problem: {} }]), "/items/0/problem", /not one of the fields/],
    [quiz([...one, null]), "/items/1", /Item 2: it needs/],
    [quiz(one, { tries: 0 }), "/options/tries", /from 1 to 9/],
    [quiz(one, { constructor: 1 }), "/options/constructor", /not one of the fields/],
    [{ ...quiz(one), title: "x".repeat(1_000_000) }, "", /longer than the limit/],
    [{ ...quiz(one), title: nested }, "", /not valid JSON/],
    [
      JSON.stringify(quiz([{ problem: "@" }])).replace('"@"', `${'{"a":'.repeat(1e5)}1${"}".repeat(1e5)}`),
      "",
      /nested/,
    ],
  ]) {
    assert.throws(() => readQuiz(input), { path, message });
  }
});

test("the draw behind a saved seed is frozen", () => {
  const definition = quiz(
    [
      { family: "any", count: 4 },
      { family: ["a", "b"], seed: 7, count: 2 },
    ],
    { shuffle: true },
  );
  assert.deepEqual(drawn(definition, 12345), ["b724405", "c724404", "a724406", "b7", "b724407", "a8"]);
  assert.equal(seedAfter(12345, 1), 640993);
});

test("an item's own seed gives everyone the same questions", () => {
  for (const seed of [1, 2]) {
    assert.deepEqual(drawn(quiz([{ family: "a", seed: 7, count: 3 }]), seed), ["a7", "a8", "a9"]);
  }
});

test("a pool is used up before a family repeats, in an order that varies", () => {
  const orders = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const ids = drawn(quiz([{ family: "any", count: 6 }]), seed).map(([id]) => id);
    for (const round of [ids.slice(0, 3), ids.slice(3)]) assert.equal(round.toSorted().join(""), "abc");
    orders.add(ids.slice(0, 3).join(""));
  }
  assert.equal(orders.size, 6);
});

test("a pool's format goes only to the families that offer it", () => {
  const sources = expandQuiz(quiz([{ family: ["a", "c"], count: 2, format: "typed" }]), 1, FAMILIES);
  assert.deepEqual(Object.fromEntries(sources.map(({ family, format }) => [family, format])), {
    a: "typed",
    c: undefined,
  });
});

test("an unknown family is named, with those that exist", () => {
  assert.throws(() => drawn(quiz([{ family: ["a", "z"] }]), 1), { message: /no family “z”.*a, b, c/ });
});
