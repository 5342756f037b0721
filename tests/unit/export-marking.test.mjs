import assert from "node:assert/strict";
import test from "node:test";
import { engine, result } from "../support/engine.mjs";
import { exported, PROBLEM, quizOf } from "../support/exports.mjs";
import { importCanvas, importMoodle, moodleMatch } from "../support/importers.mjs";
import { importSource } from "../support/source.mjs";

const { lmsText } = await importSource("web/lms/blocks.ts");
const { families } = result({ op: "families" });
const moodle = async (quiz, options) =>
  importMoodle(Object.values(await exported(quiz, "moodle", options))[0]);
const canvas = async (quiz, options) => importCanvas(await exported(quiz, "canvas", options)).items;

/** The widget's mark for one part, with the others right. */
function widgetMark(source, answers, id, answer) {
  const { parts } = engine.call({ op: "grade", ...source, answers: { ...answers, [id]: answer } }).result;
  return parts.find((part) => part.id === id);
}

/** Numbers of at most four places, on and around the key and every mistake. */
function probes(rules, decimals) {
  const near = ({ value }) => [-1, -0.5, 0, 0.5, 1].map((units) => value + units * 10 ** -decimals);
  const numbers = [0, 0.0001, -rules[0].value, ...rules.flatMap(near)];
  return numbers.flatMap((number) =>
    [decimals, 4].map((places) => Number(number.toFixed(Math.min(places, 4)))),
  );
}

function assertMarksAsWidget(source, question, items) {
  const { parts, prompt } = result({ op: "exercise", ...source });
  for (const { text } of prompt.filter((block) => block.text)) {
    const shown = [question, ...items].map(({ html }) => html.includes(lmsText(text).source));
    assert.deepEqual(new Set(shown), new Set([!/fractions are welcome/.test(text)]), text);
  }
  const { answers, rules } = result({ op: "solution", ...source });
  assert.deepEqual([question.parts.length, items.length], [parts.length, parts.length]);
  parts.forEach(({ id, choices, decimals }, k) => {
    const where = `${JSON.stringify(source)} part ${id}`;
    if (choices) {
      const expected = choices.map(
        (choice) => widgetMark(source, answers, id, choice.id).verdict === "correct",
      );
      for (const imported of [question.parts[k], items[k].choices]) {
        assert.deepEqual(
          imported.map((choice) => choice.correct),
          expected,
          where,
        );
      }
      return;
    }
    for (const typed of new Set(probes(rules[id], decimals))) {
      const { verdict, followsThrough } = widgetMark(source, answers, id, typed.toFixed(4));
      // An LMS cannot give credit for working on from an earlier part's rounded answer.
      const correct = verdict === "correct" && !followsThrough;
      assert.equal(
        moodleMatch(question.parts[k], typed)?.correct ?? false,
        correct,
        `Moodle, ${typed} in ${where}`,
      );
      assert.equal(items[k].accepts(typed), correct, `Canvas, ${typed} in ${where}`);
    }
  });
}

for (const { id, formats } of families) {
  test(`Moodle and Canvas mark ${id} as the widget does`, async () => {
    for (const format of formats) {
      const quiz = quizOf({ family: id, format });
      const items = await canvas(quiz, { variants: 2 });
      const questions = await moodle(quiz, { variants: 2 });
      assert.equal(questions.length, 2);
      for (const question of questions) {
        const seed = Number(/seed (\d+)/.exec(question.name)[1]);
        const own = items.filter((item) => item.title.includes(`seed ${seed})`));
        assertMarksAsWidget({ family: id, seed, format }, question, own);
        assert.ok(question.working.length > 40 && own.every((item) => item.comments.general_fb.length > 40));
        // Moodle's MathJax filter escapes every tag between an opening brace and the next closing one.
        assert.doesNotMatch(question.html + question.working, /\{[^}]*</);
      }
    }
  });
}

test("an exact zero needs zero, and a mistake keeps its feedback", async () => {
  const quiz = quizOf({ problem: PROBLEM });
  const [[question], items] = [await moodle(quiz), await canvas(quiz)];
  assertMarksAsWidget({ problem: PROBLEM }, question, items);
  assert.deepEqual([0, 0.0001].map(items[1].accepts), [true, false]);
  assert.deepEqual(
    [0, 1e-9].map((typed) => moodleMatch(question.parts[1], typed)?.correct ?? false),
    [true, false],
  );

  // 6 − 4, not divided by 9.
  const mistake = moodleMatch(question.parts[0], 2);
  assert.equal(mistake.correct, false);
  assert.match(mistake.feedback, /divi[ds]/);
  assert.ok(items[0].comments.general_incorrect_fb.includes(mistake.feedback));
});

test("both neighbours of a rounding tie are right", async () => {
  // 37/80 = 0.4625
  const problem = { design: { xtx: [76], xty: [37] }, convention: "half", lambda: 4, method: "ridge" };
  const [[question], [item]] = [await moodle(quizOf({ problem })), await canvas(quizOf({ problem }))];
  const typed = [0.461, 0.462, 0.463, 0.464];
  assert.equal(question.type, "numerical");
  assert.deepEqual(typed.map(item.accepts), [false, true, true, false]);
  assert.deepEqual(
    typed.map((x) => moodleMatch(question.parts[0], x)?.correct ?? false),
    [false, true, true, false],
  );
});

test("Canvas is never asked for more places than its answer box keeps", async () => {
  const [item] = await canvas(quizOf({ problem: { ...PROBLEM, decimals: 6 } }));
  assert.ok(item.accepts(0.222222));
  assert.match(item.html, /4 decimal places/);
});
