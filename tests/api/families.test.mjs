import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, result } from "../support/engine.mjs";
import { oracles } from "./quiz/oracles.mjs";
import { number, read } from "./quiz/reader.mjs";

const SEEDS = 1000;
/** The slower checks, the schema among them, run on this many. */
const CLOSE_LOOK = 40;
const { families, mistakes } = result({ op: "families" });
const mistakeIds = new Set(mistakes.map(({ id }) => id));

function call(request) {
  if (request.seed < CLOSE_LOOK) return result(request);
  const response = engine.call(request);
  assert.ok(response.ok, `${JSON.stringify(request)}: ${response.error?.message}`);
  return response.result;
}

function pose(family, seed, format) {
  const id = { family, seed, format };
  const question = call({ op: "exercise", ...id });
  const solution = call({ op: "solution", ...id });
  const grade = (answers) => call({ op: "grade", ...id, answers });
  return { question, solution, grade, where: `${family} ${seed} ${format}` };
}

const keyText = ({ solution }, part) => part.choices.find(({ id }) => id === solution.answers[part.id]).text;

function assertMatchesOracle(posed, expected) {
  for (const part of posed.question.parts) {
    const want = expected[part.id];
    const where = `${posed.where} ${part.id}: wanted ${want}`;
    if (want instanceof RegExp) assert.match(keyText(posed, part), want, where);
    else if (typeof want === "string") assert.equal(keyText(posed, part), want, where);
    else if (part.choices) {
      const near = part.choices.filter(({ text }) => Math.abs(number(text) - want) <= 0.000501);
      assert.deepEqual(
        near.map(({ text }) => text),
        [keyText(posed, part)],
        where,
      );
    } else {
      const { value } = posed.solution.rules[part.id][0];
      assert.ok(Math.abs(value - want) < 1e-6, `${where}, got ${value}`);
      assert.ok(value === 0 || Math.abs(value) >= 0.001, `${where} rounds to zero`);
    }
  }
}

function assertFiveChoices(posed) {
  const [part, ...others] = posed.question.parts;
  assert.equal(others.length, 0, posed.where);
  assert.equal(new Set(part.choices.map(({ text }) => text)).size, 5, posed.where);
  for (const { id } of part.choices.filter((choice) => choice.id !== posed.solution.answers[part.id])) {
    const { score, parts } = posed.grade({ [part.id]: id });
    assert.equal(score, 0, `${posed.where} ${id}`);
    assert.doesNotMatch(parts[0].feedback, /^Check each step|^Look at the other/, `${posed.where} ${id}`);
  }
}

/** Exported rules must mark as the engine does. */
function assertRulesAgree({ solution, grade, where }) {
  for (const [id, rules] of Object.entries(solution.rules)) {
    for (const rule of rules.filter(({ value, tolerance }) => value !== 0 || tolerance === 0)) {
      const marked = grade({ [id]: rule.choice ?? rule.value }).parts.find((part) => part.id === id);
      assert.equal(marked.verdict, rule.correct ? "correct" : "incorrect", `${where} ${id} ${rule.value}`);
      if (rule.mistake) assert.ok(mistakeIds.has(rule.mistake));
    }
  }
}

/** How often each way of guessing would win, counting a tie as a shared pick. */
function guessing() {
  const wins = new Map();
  const tries = new Map();
  const record = (strategy, picks, key) => {
    if (picks.length === 0) return;
    tries.set(strategy, (tries.get(strategy) ?? 0) + 1);
    wins.set(strategy, (wins.get(strategy) ?? 0) + (picks.includes(key) ? 1 / picks.length : 0));
  };
  return {
    add(posed) {
      const [part] = posed.question.parts;
      const texts = part.choices.map(({ text }) => text);
      const key = keyText(posed, part);
      for (const { id, text } of part.choices) record(`letter ${id}`, [text], key);
      if (!texts.every((text) => /^−?[\d.]+$/.test(text))) return;
      for (const [name, measure] of [
        ["value", number],
        ["size", (text) => Math.abs(number(text))],
      ]) {
        for (const [rank, value] of texts
          .map(measure)
          .sort((a, b) => a - b)
          .entries()) {
          record(
            `${name} rank ${rank}`,
            texts.filter((text) => measure(text) === value),
            key,
          );
        }
      }
      record(
        "zero",
        texts.filter((text) => number(text) === 0),
        key,
      );
      record(
        "one of a ± pair",
        texts.filter((text) => number(text) !== 0 && texts.some((other) => number(other) === -number(text))),
        key,
      );
    },
    /** Those that beat or trail one in five by more than four standard errors. */
    tells: () =>
      [...tries]
        .map(([strategy, count]) => ({ strategy, count, rate: wins.get(strategy) / count }))
        .filter(({ count, rate }) => Math.abs(rate - 0.2) > 4 * Math.sqrt(0.16 / count)),
  };
}

test("there are 19 families, and each but the statements has an oracle", () => {
  assert.deepEqual(
    families.map(({ id }) => id),
    [...Object.keys(oracles), "true-statements"],
  );
});

for (const { id: family, formats } of families) {
  test(`${family}: ${SEEDS} seeds have right keys, fair choices and variety`, () => {
    const guesses = guessing();
    const different = new Set();
    for (let seed = 0; seed < SEEDS; seed++) {
      const posed = formats.map((format) => pose(family, seed, format));
      const shown = read(posed[0].question);
      const expected = oracles[family]?.(shown);
      for (const each of posed) {
        assert.equal(each.grade(each.solution.answers).score, 1, each.where);
        if (expected) assertMatchesOracle(each, expected);
        if (seed < CLOSE_LOOK) assertRulesAgree(each);
      }
      assertFiveChoices(posed.at(-1));
      guesses.add(posed.at(-1));
      // The opening sentence varies only in wording, so it does not count.
      const { prompt, parts } = posed[0].question;
      if (seed < 200)
        different.add(
          JSON.stringify([
            { ...prompt[0], text: prompt[0].text.match(/\d+|ridge|lasso/g) },
            prompt.slice(1),
            parts.map(({ label }) => label),
          ]),
        );
    }
    assert.ok(different.size >= 100, `only ${different.size} different questions in 200 seeds`);
    assert.deepEqual(guesses.tells(), []);
  });

  test(`${family}: both formats pose one problem, with hints, steps and a link that opens`, () => {
    for (let seed = 0; seed < CLOSE_LOOK; seed++) {
      const [first, last] = [formats[0], formats.at(-1)].map((format) => pose(family, seed, format));
      const { prompt, parts, hints, calculator } = first.question;
      const tables = ({ question }) => question.prompt.flatMap(({ table }) => table ?? []);
      // Five choices may leave out a table that only another part needs.
      for (const table of tables(last)) assert.deepEqual([table], tables(first));
      assert.ok(parts.some(({ label }) => label === last.question.parts[0].label));
      assert.ok(hints.length >= 2 && first.solution.steps.length >= 1, first.where);
      if (formats[0] === "typed") assert.match(prompt.at(-1).text, /3 decimal places/);
      if (!calculator) continue;
      const opened = result(calculator);
      for (const { id } of calculator.lambda === 0 ? [] : parts) {
        const [, method, j] = id.match(/^(ols|ridge|lasso|elasticNet)(\d)$/) ?? [];
        if (method)
          assert.equal(opened[method].coefficients[j - 1], first.solution.rules[id][0].value, first.where);
      }
    }
  });
}
