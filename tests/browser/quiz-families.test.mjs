import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE, startSite } from "../support/browser.mjs";
import { result } from "../support/engine.mjs";
import { coursePage } from "./quiz-support.mjs";

const SEEDS = 6;

const { open } = await startSite({
  "/quiz": coursePage('<shrink-quiz storage="off" calculator="/index.html"></shrink-quiz>'),
});

/** In the page: shows a question with all its hints and its solution, and reports what is wrong with the picture. */
async function inspect(quiz, item) {
  quiz.quiz = { version: 1, items: [item] };
  const find = (selector) => quiz.shadowRoot.querySelector(selector);
  await quiz.updateComplete;
  while (find('[part~="show-solution"]')) {
    find('[part~="hint"], [part~="show-solution"]').click();
    await quiz.updateComplete;
  }
  const edge = find(".frame").getBoundingClientRect().right;
  const outside = (element) => element.getBoundingClientRect().right > edge;
  return {
    solved: Boolean(find('[part="solution"] .block') && find(".key")),
    texError: find(".temml-error, merror")?.textContent ?? null,
    pageOverflow: document.documentElement.scrollWidth - innerWidth,
    outsideCard: [...quiz.shadowRoot.querySelectorAll("p, label, button, .scroll")].filter(outside).length,
  };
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
  for (const source of sources) {
    const expected = { solved: true, texError: null, pageOverflow: 0, outsideCard: 0 };
    assert.deepEqual(await quiz.evaluate(inspect, source), expected, JSON.stringify(source));
  }
  for (const kind of ["plot", "table"]) {
    await quiz.evaluate(
      inspect,
      sources.find((source) => result({ op: "exercise", ...source }).prompt.some((block) => block[kind])),
    );
    await assertAccessible(page);
  }
});
