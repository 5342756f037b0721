import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { root } from "../../tools/shell.mjs";
import { assertAccessible, PHONE, serveSite, startSite } from "../support/browser.mjs";
import { PROBLEM } from "../support/exports.mjs";
import { examplesIn } from "../support/manual.mjs";
import { assertCompareShows, assertQuizWorks, hostPage } from "../support/widgets.mjs";

const QUIZ_ADDRESS = "embed.html?family=orthogonal-comparison&seed=7";
const LISTENER =
  "<script>messages = []; addEventListener('message', ({ data }) => messages.push(data))</script>";

const site = await serveSite();
const inFolder = ["embed.html", "embed.js", "embed.css", "resize.js", "shrinklab.js"].map((name) => [
  `/shrinklab/${name}`,
  (_, response) => response.end(readFileSync(join(root, "dist", name))),
]);
const frameOf = (attributes) =>
  `<iframe src="${site}/${QUIZ_ADDRESS}" title="Quiz" width="600" height="200" ${attributes}></iframe>`;
const { open } = await startSite({
  ...Object.fromEntries(inFolder),
  "/manual.html": hostPage(
    `${examplesIn("embedding.md", "html")[1]}<script>${examplesIn("embedding.md", "js")[0]}</script>`,
    "<style>* { box-sizing: border-box }</style>",
  ),
  "/sandboxed.html": hostPage(frameOf('sandbox="allow-scripts"'), LISTENER),
});

/** Resolves when the frame is exactly as tall as its content, and gives that height. */
async function fitted(frame) {
  await frame.waitForFunction(
    () => innerHeight === Math.ceil(document.querySelector("main").getBoundingClientRect().height),
  );
  return frame.evaluate(() => innerHeight);
}

const frameNamed = (page, part) => page.frames().find((frame) => frame.url().includes(part));

test("the manual's frames work, follow their content up and down, and report the score", async (t) => {
  const page = await open(t, "/manual.html");
  const [quiz, compare] = ["family=", "xtx="].map((part) => frameNamed(page, part));
  await assertCompareShows(compare);
  await compare.locator("shrink-chart svg").first().waitFor();
  const closed = await fitted(compare);
  await compare.getByText("Worked steps").click();
  await compare.locator("shrink-steps math").first().waitFor();
  assert.ok((await fitted(compare)) > closed + 100);
  await compare.getByText("Worked steps").click();
  assert.equal(await fitted(compare), closed);

  const logged = page.waitForEvent("console", (message) => message.text().startsWith("Scored"));
  await assertQuizWorks(quiz);
  assert.equal((await logged).text(), "Scored 100%");
});

test("sandboxed on another origin, it marks, posts results and Canvas's height, and scrolls if unheard", async (t) => {
  const page = await open(t, "/sandboxed.html");
  const frame = frameNamed(page, "embed.html");
  await assertQuizWorks(frame);
  const height = await frame.evaluate(() =>
    Math.ceil(document.querySelector("main").getBoundingClientRect().height),
  );
  await page.waitForFunction(
    (height) => messages.findLast(({ subject }) => subject === "lti.frameResize").height === height,
    height,
  );
  const results = (await page.evaluate(() => messages)).filter(({ detail }) => detail);
  assert.deepEqual(
    results.map(({ subject, detail }) => `${subject} ${detail.score}`),
    ["shrink-quiz-ready 0", "shrink-quiz-answer 1", "shrink-quiz-complete 1"],
  );
  const scrolled = await frame.evaluate(() => {
    scrollTo(0, 50);
    return scrollY;
  });
  assert.equal(scrolled, 50);
});

test("a version 1 address opens, follows its hash, and fits a phone", async (t) => {
  const quiz = JSON.stringify({ version: 1, title: "Week 3", items: [{ problem: PROBLEM }] });
  const page = await open(t, `/embed.html?utm_source=lms#v=1&quiz=${encodeURIComponent(quiz)}`, {
    viewport: PHONE,
  });
  await assertQuizWorks(page, { problem: PROBLEM });
  await assertAccessible(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  await page.evaluate(() => {
    location.hash = "xtx=9&xty=6&lambda=4&convention=half&theme=dark";
  });
  await assertCompareShows(page, "6/13");
  assert.equal(await page.locator(".frame.dark").count(), 1);
});

test("an address sets nothing but the element's own options", async (t) => {
  const page = await open(t, `/${QUIZ_ADDRESS}&onclick=x()&style=display:none&calculator=javascript:x()`);
  assert.deepEqual(await page.locator("shrink-quiz").evaluate((quiz) => quiz.getAttributeNames().sort()), [
    "family",
    "seed",
  ]);
});

test("an empty, newer or damaged address says so", async (t) => {
  for (const [address, message] of [
    ["", /names no quiz or problem/],
    ["?v=2&family=any", /newer version/],
    ['#quiz={"version":1,"ite', /not valid JSON/],
    ["?family=nope", /no family “nope”/],
    ["?xtx=4&xty=6&lambda=2", /convention/],
  ]) {
    await (await open(t, `/embed.html${address}`)).getByText(message).waitFor();
  }
});
