import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE, startSite } from "../support/browser.mjs";
import { result } from "../support/engine.mjs";
import {
  assertNoOverflow,
  boxes,
  CHOICE,
  check,
  coursePage,
  fill,
  heard,
  PROBLEM,
  part,
  press,
  shows,
} from "./quiz-support.mjs";

const FAMILY = { family: "orthogonal-comparison", seed: 7 };
const BUILT_IN = `<shrink-family name="${FAMILY.family}" seed="${FAMILY.seed}"></shrink-family>`;
const page = (attributes, children = PROBLEM) =>
  coursePage(`<shrink-quiz ${attributes}>${children}</shrink-quiz>`);

const { open, origin } = await startSite({
  "/set": page('heading="Week 6"', PROBLEM + CHOICE + BUILT_IN),
  "/one": page(""),
  "/family": page("", BUILT_IN),
  "/end": page('marking="end"', PROBLEM + CHOICE),
  "/bare": page('hints="off" solutions="off" retake="off" tries="1"'),
  "/linked": page('calculator="/index.html"'),
  "/script-link": page('calculator=" java\tscript:alert(1)"'),
});

/** Presses Tab until a part has the focus. */
async function tabTo(page, name) {
  for (let presses = 0; presses < 25; presses++) {
    if (await page.locator(`[part~="${name}"]:focus, [part~="${name}"] :focus`).count()) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab does not reach ${name}`);
}

test("a quiz can be finished by keyboard alone on a phone, with no axe violations", async (t) => {
  const page = await open(t, "/set", { viewport: PHONE });
  const { keyboard } = page;
  await shows(page, "title", "Question 1 of 3");
  await tabTo(page, "input");
  await keyboard.type("3\n-1/2\n");
  await shows(page, "status", "2 tries left");
  assert.match(
    await page.getByRole("status").textContent(),
    /Not right.*least.squares.*Correct.*2 tries left/s,
  );
  await assertAccessible(page);
  await keyboard.press("Backspace");
  await keyboard.type("1.667\n");
  await shows(page, "status", "Score: 83%");
  await keyboard.press("Enter");

  await shows(page, "title", "Question 2 of 3");
  await tabTo(page, "choice");
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await shows(page, "status", "Score: 100%");
  await assertAccessible(page);
  await keyboard.press("Enter");

  await shows(page, "title", "Question 3 of 3");
  await tabTo(page, "input");
  const { answers } = result({ op: "solution", ...FAMILY });
  for (const { id } of result({ op: "exercise", ...FAMILY }).parts) await keyboard.type(`${answers[id]}\n`);
  await shows(page, "status", "Score: 100%");
  await keyboard.press("Enter");

  await shows(page, "score", "94%");
  const { title } = result({ op: "families" }).mistakes.find(({ id }) => id === "not-shrunk");
  await shows(page, "summary", title);
  await assertAccessible(page);
  await assertNoOverflow(page);
  const completions = await heard(page, "complete");
  assert.deepEqual(
    completions.map(({ score }) => score.toFixed(3)),
    ["0.944"],
  );
  assert.deepEqual(
    (await heard(page, "answer")).map(({ index }) => index),
    [0, 0, 1, 2],
  );
});

test("blank, unreadable, imprecise and repeated answers use no try and give no other part away", async (t) => {
  const page = await open(t, "/one");
  await check(page, "5/3", "");
  await shows(page, "status", "every part");
  for (const [answer, verdict] of [
    ["five", "unreadable"],
    ["1.7", "imprecise"],
  ]) {
    await check(page, answer, "9");
    await part(page, verdict).waitFor();
    assert.equal(await part(page, "feedback").count(), 1);
  }
  assert.deepEqual(await heard(page, "answer"), []);
  await check(page, "5/3", "9");
  await check(page, "5/3 ", "9");
  await shows(page, "status", "already checked");
  assert.deepEqual(
    (await heard(page, "answer")).map(({ tries, score }) => [tries, score]),
    [[1, 0.5]],
  );
  await fill(page, "5/3", "8");
  assert.equal(await part(page, "incorrect").count(), 0, "a mark goes with the answer it marked");
});

test("hints come one at a time and cost a tenth; the solution ends the question", async (t) => {
  const page = await open(t, "/one", { colorScheme: "dark" });
  await press(page, "Hint");
  assert.equal(await part(page, "hint-text").count(), 1);
  await fill(page, "5/3");
  await press(page, "Show solution");
  await shows(page, "status", "Score: 45%, after 1 hint");
  await shows(page, "answers", /Answer: −(0\.5|1\/2)/);
  assert.equal(await part(page, "check").count(), 0);
  assert.equal(await page.locator("[aria-live], [role=status], [role=alert]").count(), 1);
  await assertAccessible(page);
  await press(page, "Start again");
  assert.deepEqual(await boxes(page), ["", ""]);
});

test("another like this is new, and does not change the score", async (t) => {
  const page = await open(t, "/family");
  const original = await part(page, "prompt").textContent();
  await fill(page, "12");
  await press(page, "Another like this");
  assert.notEqual(await part(page, "prompt").textContent(), original);
  await press(page, "Show solution");
  const [{ source, extra }] = await heard(page, "solution");
  assert.deepEqual([source.family, extra], [FAMILY.family, true]);
  assert.equal((await heard(page, "change")).at(-1).done, 0);
  await press(page, "Back to the question");
  assert.equal(await part(page, "prompt").textContent(), original);
  assert.equal((await boxes(page))[0], "12");
});

test("marking at the end shows nothing until then, but points out unreadable text", async (t) => {
  const page = await open(t, "/end");
  await fill(page, "5/3", "-1/2x");
  assert.equal(await part(page, "actions").getByRole("button").count(), 0);
  await press(page, "Next");
  await part(page, "unreadable").waitFor();
  await fill(page, "5/3", "0");
  await press(page, "Next");
  await press(page, "Finish");
  await page.getByText("1 question is not fully answered: Q2.").waitFor();
  assert.deepEqual(await heard(page, "answer"), []);
  await press(page, "Finish and mark");
  await shows(page, "score", "25%");
  await press(page, "Review answers");
  await part(page, "solution").waitFor();
  assert.equal(await part(page, "incorrect").count(), 1);
});

test("an author can turn every kind of help off", async (t) => {
  const page = await open(t, "/bare");
  await check(page, "1", "-1");
  await shows(page, "status", "Score: 0%");
  assert.equal(await page.getByRole("button").count(), 0);
});

test("the calculator opens in place unless a page is named, and a script is no page", async (t) => {
  for (const path of ["/one", "/script-link"]) {
    const page = await open(t, path);
    await check(page, "5/3", "-0.5");
    await press(page, "Open in calculator");
    await page.locator("shrink-compare").getByRole("cell", { name: "5/3" }).first().waitFor();
  }
  const page = await open(t, "/linked");
  await check(page, "5/3", "-0.5");
  const link = await part(page, "calculator").getAttribute("href");
  assert.ok(link.startsWith(`${origin}/index.html#/calculator`));
  await page.goto(link);
  await page.getByRole("cell", { name: "5/3" }).first().waitFor();
});

test("typing in a box does not set off the host's shortcuts", async (t) => {
  const page = await open(t, "/one");
  await page.evaluate(() =>
    addEventListener("keydown", (event) => event.key === "/" && event.preventDefault()),
  );
  await part(page, "input").first().pressSequentially("5/3");
  assert.equal((await boxes(page))[0], "5/3");
});
