import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE, startSite } from "../support/browser.mjs";
import { result } from "../support/engine.mjs";
import { coursePage } from "./quiz-support.mjs";

const SEEDS = 6;

const { open } = await startSite({
  "/quiz": coursePage('<shrink-quiz storage="off" calculator="/index.html"></shrink-quiz>'),
});

/** In the page: shows each question with all its hints and its solution. Returns those whose picture is wrong. */
async function inspect(quiz, items) {
  const find = (selector) => quiz.shadowRoot.querySelector(selector);
  const faulty = [];
  for (const item of items) {
    quiz.quiz = { version: 1, items: [item] };
    await quiz.updateComplete;
    while (find('[part~="show-solution"]')) {
      find('[part~="hint"], [part~="show-solution"]').click();
      await quiz.updateComplete;
    }
    const edge = find(".frame").getBoundingClientRect().right;
    const outside = (element) => element.getBoundingClientRect().right > edge;
    const faults = Object.entries({
      "no solution": !find('[part="solution"] .block') || !find(".key"),
      "TeX error": find(".temml-error, merror"),
      "page overflow": document.documentElement.scrollWidth > innerWidth,
      "outside the card": [...quiz.shadowRoot.querySelectorAll("p, label, button, .scroll")].some(outside),
    });
    for (const [fault, found] of faults) if (found) faulty.push(`${item.family} ${item.seed}: ${fault}`);
  }
  return faulty;
}

test("every family shows its question, hints and solution on a phone", async (t) => {
  const page = await open(t, "/quiz", { viewport: PHONE });
  const quiz = page.locator("shrink-quiz");
  await page.getByText("no questions").waitFor();
  const sources = result({ op: "families" }).families.flatMap(({ id, formats }) =>
    Array.from({ length: SEEDS }, (_, seed) => ({
      family: id,
      seed,
      format: formats[seed % formats.length],
    })),
  );
  assert.ok(sources.length >= 19 * SEEDS);
  assert.deepEqual(await quiz.evaluate(inspect, sources), []);
  for (const kind of ["plot", "table"]) {
    const source = sources.find((each) =>
      result({ op: "exercise", ...each }).prompt.some((block) => block[kind]),
    );
    await quiz.evaluate(inspect, [source]);
    await assertAccessible(page);
  }
});
