// Each statement that is about numbers is restated as a claim and tried on the engine's own fits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { result } from "../support/engine.mjs";
import { claims, NOT_NUMERIC } from "./quiz/claims.mjs";

const NUMERALS = ["I", "II", "III"];

/** Every statement of the bank, with the truth that the keys give it. */
const bank = new Map();
for (let seed = 0; seed < 400; seed++) {
  const id = { family: "true-statements", seed };
  const { prompt, parts } = result({ op: "exercise", ...id });
  const { answers, steps } = result({ op: "solution", ...id });
  const key = parts[0].choices.find((choice) => choice.id === answers.statements).text;
  for (const [i, { text }] of prompt.slice(-3).entries()) {
    const statement = text.slice(NUMERALS[i].length + 2);
    const entry = { truth: key.split(/\W+/).includes(NUMERALS[i]), ...steps[i] };
    bank.set(statement, [...(bank.get(statement) ?? []), entry]);
  }
}

test("the bank has 64 statements, each with one truth and a reason", () => {
  assert.equal(bank.size, 64);
  for (const [statement, entries] of bank) {
    for (const { truth, title, text } of entries) {
      assert.equal(truth, entries[0].truth, statement);
      assert.ok(title.endsWith(`is ${truth}`) && text.length > 40, statement);
    }
  }
});

test("the engine bears out the key of every statement that it can test", () => {
  const untested = new Set(bank.keys());
  for (const [phrase, holds] of [...Object.entries(claims), ...NOT_NUMERIC.map((each) => [each])]) {
    const [statement, ...others] = [...bank.keys()].filter((each) => each.includes(phrase));
    assert.ok(statement && others.length === 0, `"${phrase}" must pick out one statement`);
    if (holds) assert.equal(holds(), bank.get(statement)[0].truth, statement);
    untested.delete(statement);
  }
  assert.deepEqual([...untested], []);
});
