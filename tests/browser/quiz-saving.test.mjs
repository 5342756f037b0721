import assert from "node:assert/strict";
import { test } from "node:test";
import { startSite } from "../support/browser.mjs";
import {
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

const ONE = `<shrink-quiz>${PROBLEM}</shrink-quiz>`;
const SET = `${PROBLEM}${CHOICE}<shrink-family name="orthogonal-comparison"></shrink-family>`;

/** Written by version 1. Every later release must resume it. */
const SAVED = String.raw`{"v":1,"quiz":"1rggsnt","seed":584188,"at":2,"extras":0,"mistakes":["not-shrunk"],"work":[[["5/3","-1/2"],1,2,1,0.7833,1,[0]],[["A"],2,1,0,0,0,[]],[["\u22120,5"]]]}`;

const { open, origin } = await startSite({
  "/one": coursePage(ONE),
  "/twins": coursePage(ONE + ONE),
  "/set": coursePage(`<shrink-quiz>${SET}</shrink-quiz>`),
  "/random": coursePage('<shrink-quiz family="any" count="5"></shrink-quiz>'),
  "/hosted": coursePage(`<shrink-quiz storage="off">${SET}</shrink-quiz>
    <script>document.querySelector("shrink-quiz").state = ${JSON.stringify(SAVED)}</script>`),
  "/sandboxed": '<iframe sandbox="allow-scripts" src="/one" width="600" height="700"></iframe>',
});

const stored = (page) => page.evaluate(() => Object.values(localStorage));

test("marks, hints, drafts and the place in the quiz survive a reload", async (t) => {
  const page = await open(t, "/set");
  await check(page, "3", "-1/2");
  await press(page, "Hint");
  await fill(page, "1.6");
  await press(page, "Next");
  await page.getByRole("radio", { name: "Ridge" }).check();
  await page.reload();
  assert.ok(await page.getByRole("radio", { name: "Ridge" }).isChecked());
  await press(page, "Previous");
  assert.deepEqual(await boxes(page), ["1.6", "-1/2"]);
  assert.deepEqual([await part(page, "hint-text").count(), await part(page, "correct").count()], [1, 1]);
  await check(page, "5/3");
  await shows(page, "status", "Score: 78%");
});

test("random questions stay the same through a reload, and change on starting again", async (t) => {
  const page = await open(t, "/random");
  const first = await part(page, "prompt").textContent();
  await page.reload();
  assert.equal(await part(page, "prompt").textContent(), first);
  const [before] = await stored(page);
  await page.locator("shrink-quiz").evaluate((quiz) => quiz.finish());
  await press(page, "Start again");
  assert.notEqual(JSON.parse((await stored(page))[0]).seed, JSON.parse(before).seed);
});

test("identical quizzes on a page keep their own progress, and tabs stay in step", async (t) => {
  const page = await open(t, "/twins");
  await fill(page, "1", "2", "3", "4");
  await page.reload();
  await part(page, "input").nth(3).waitFor();
  assert.deepEqual(await boxes(page), ["1", "2", "3", "4"]);
  const other = await page.context().newPage();
  await other.goto(`${origin}/twins`);
  await check(other.locator("shrink-quiz").last(), "5/3", "-1/2");
  await shows(page.locator("shrink-quiz").last(), "status", "Score: 100%");
  assert.deepEqual(await boxes(page), ["1", "2", "5/3", "-1/2"]);
});

test("the quiz works where storage is blocked or full", async (t) => {
  const frame = (await open(t, "/sandboxed")).frameLocator("iframe");
  await fill(frame, "5/3", "-1/2");
  await part(frame, "input").last().press("Enter");
  await shows(frame, "status", "Score: 100%");

  const page = await open(t, "/one");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await check(page, "5/3", "-1/2");
  await shows(page, "status", "Score: 100%");
});

test("damaged or newer progress is reported, and kept until the learner discards it", async (t) => {
  for (const [text, message] of [
    ['{"v":1,"qu', "damaged"],
    ['{"v":2}', "newer"],
    [SAVED, "other questions"],
  ]) {
    const page = await open(t, "/one");
    await part(page, "prompt").waitFor();
    await page.evaluate((text) => localStorage.setItem(localStorage.key(0), text), text);
    await page.reload();
    await shows(page, "error", message);
    await check(page, "5/3", "9");
    assert.deepEqual([await stored(page), await heard(page, "change")], [[text], []]);
    await press(page, "Discard saved progress");
    await page.reload();
    await shows(page, "status", "2 tries left");
  }
});

test("a version 1 state, set before the script loads, resumes whole and without local storage", async (t) => {
  const page = await open(t, "/hosted");
  await shows(page, "title", "Question 3 of 3");
  assert.equal((await boxes(page))[0], "−0,5");
  const [{ score, done, state }] = await heard(page, "ready");
  assert.deepEqual([score.toFixed(4), done, state], ["0.2611", 2, SAVED]);
  await press(page, "Hint");
  assert.deepEqual((await heard(page, "hint"))[0].source, { family: "orthogonal-comparison", seed: 509203 });
  await page.getByRole("button", { name: "Question 1, correct" }).click();
  assert.deepEqual(await boxes(page), ["5/3", "-1/2"]);
  assert.deepEqual(await stored(page), []);
});
