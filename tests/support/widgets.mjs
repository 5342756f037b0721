// Drives the two elements as a learner would. `scope` is a page, a frame or a locator.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import sirv from "sirv";
import { result } from "./engine.mjs";

export const SEVEN = { family: "orthogonal-comparison", seed: 7 };

export const COMPARE = '<shrink-compare xtx="4 4" xty="6 2" lambda="2" convention="half"></shrink-compare>';
export const QUIZ = '<shrink-quiz family="orthogonal-comparison" seed="7"></shrink-quiz>';

export const hostPage = (body, head = '<script src="shrinklab.js" defer></script>') =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Notes</title><link rel="icon" href="data:,">${head}${body}</html>`;

export async function serveFolder(folder) {
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

export function keyOf(source) {
  const { answers } = result({ op: "solution", ...source });
  return result({ op: "exercise", ...source }).parts.map(({ id }) => answers[id]);
}

/** Types one answer into each box of the question on screen, and has them checked. */
export async function typeAnswers(scope, answers) {
  const boxes = scope.locator("shrink-quiz [part=input]");
  for (const [k, answer] of answers.entries()) await boxes.nth(k).fill(answer);
  await boxes.nth(answers.length - 1).press("Enter");
}

export async function assertQuizWorks(scope, source = SEVEN) {
  const key = keyOf(source);
  await typeAnswers(scope, key);
  const marks = scope.locator("shrink-quiz [part~=feedback][part~=correct]");
  await marks.first().waitFor();
  assert.equal(await marks.count(), key.length);
}

export async function assertCompareShows(scope, estimate = "1/3") {
  await scope.locator("shrink-compare .coefficients").getByText(estimate, { exact: true }).first().waitFor();
  assert.ok(await scope.locator("shrink-compare math").first().isVisible());
}

export async function assertBothWork(scope, estimate) {
  await assertCompareShows(scope, estimate);
  await assertQuizWorks(scope);
}
