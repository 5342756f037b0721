import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, PHONE, startSite } from "../support/browser.mjs";
import { AWKWARD, AWKWARD_QUIZ, exported, PROBLEM, quizOf } from "../support/exports.mjs";
import { temporaryFolder } from "../support/folder.mjs";
import { importCanvas, importMoodle } from "../support/importers.mjs";
import { importSource } from "../support/source.mjs";
import { assertQuizWorks, hostPage } from "../support/widgets.mjs";

const { iframeSnippet, scriptSnippet } = await importSource("web/lms/element.ts");
const TITLED = { ...quizOf({ family: "orthogonal-comparison", seed: 7 }), title: AWKWARD };
const SNIPPETS = [AWKWARD_QUIZ, TITLED].flatMap((quiz) => [
  scriptSnippet(quiz, "/"),
  iframeSnippet(quiz, "/"),
]);
const { open } = await startSite({
  "/empty.html": hostPage("", ""),
  ...Object.fromEntries(SNIPPETS.map((snippet, k) => [`/snippet-${k}.html`, hostPage(snippet, "")])),
});

async function openFiles(t, files, options) {
  const folder = temporaryFolder(t, files);
  const address = (name) => pathToFileURL(join(folder, name)).href;
  return Promise.all(Object.keys(files).map((name) => open(t, address(name), { offline: true, ...options })));
}

/** The text of some HTML as a browser parses it, and its text nodes one by one, as MathJax reads them. */
const parse = (page, html) =>
  page.evaluate((source) => {
    const { body } = new DOMParser().parseFromString(source, "text/html");
    for (const formula of body.querySelectorAll(".mathjax_process")) formula.remove();
    const nodes = [body, ...body.querySelectorAll("*")].flatMap((element) => [...element.childNodes]);
    return { text: body.textContent, runs: nodes.filter((node) => node.data).map((node) => node.data) };
  }, html);

async function assertInert(page, html, expected) {
  const { text, runs } = await parse(page, html);
  assert.ok(text.includes(expected), `${text}\nlacks ${expected}`);
  assert.deepEqual(
    runs.filter((run) => /\\[([]|\$\$|`.*`|\[tex\]|@@/.test(run)),
    [],
  );
  assert.doesNotMatch(html, /\{1:|\{#1\}/);
}

test("the HTML file works from disk, offline, with the author's text as typed", async (t) => {
  const [page] = await openFiles(t, await exported(AWKWARD_QUIZ, "html"), { viewport: PHONE });
  assert.equal(await page.locator("h1").textContent(), AWKWARD_QUIZ.title);
  await page.locator("shrink-quiz").getByText(AWKWARD).waitFor();
  await assertQuizWorks(page, { problem: PROBLEM });
  await assertAccessible(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});

test("the worksheet and its key show the author's text as typed, and typeset every family", async (t) => {
  const quiz = { ...AWKWARD_QUIZ, items: [...AWKWARD_QUIZ.items, { family: "any", count: 20 }] };
  const [sheet, key] = await openFiles(t, await exported(quiz, "worksheet"));
  const [asked, answered] = await Promise.all([sheet, key].map((page) => page.locator("main").textContent()));
  for (const lead of ["../", "Which? ", "=Wrong "]) assert.ok(asked.includes(lead + AWKWARD), lead);
  assert.ok(answered.includes(`Because ${AWKWARD}`) && !asked.includes(`Because ${AWKWARD}`));
  for (const page of [sheet, key]) {
    assert.ok((await page.locator("math").count()) > 10);
    assert.equal(await page.locator("merror, .temml-error").count(), 0);
    assert.ok(await page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)));
  }
  await assertAccessible(sheet);
});

test("in Moodle the author's text is neither markup, mathematics nor a cloze field", async (t) => {
  const page = await open(t, "/empty.html");
  const [problem, choice] = importMoodle(Object.values(await exported(AWKWARD_QUIZ, "moodle"))[0]);
  assert.deepEqual(
    [problem.type, problem.parts.length, problem.category[2]],
    ["cloze", 3, AWKWARD_QUIZ.title],
  );
  for (const expected of [AWKWARD, "<i>a", "b}~#", "$$c$$"]) await assertInert(page, problem.html, expected);
  for (const answer of problem.parts.flat()) await assertInert(page, answer.feedback, "");
  await assertInert(page, choice.html, `Which? ${AWKWARD}`);
  await assertInert(page, choice.working, `Because ${AWKWARD}`);
  const wrong = choice.parts[0].find(({ correct }) => !correct);
  await assertInert(page, wrong.html, `=Wrong ${AWKWARD}`);
  await assertInert(page, wrong.feedback, `No ${AWKWARD}`);
});

test("in Canvas the author's text is neither markup nor mathematics", async (t) => {
  const page = await open(t, "/empty.html");
  const { items } = importCanvas(await exported(AWKWARD_QUIZ, "canvas"));
  await assertInert(page, items[0].html, AWKWARD);
  const { choices, comments } = items[3];
  const wrong = choices.find(({ correct }) => !correct);
  await assertInert(page, wrong.html, `=Wrong ${AWKWARD}`);
  await assertInert(page, comments[`${wrong.id}_fb`], `No ${AWKWARD}`);
  await assertInert(page, comments.general_fb, `Because ${AWKWARD}`);
});

test("both snippets carry the author's text, and nothing that a site generator would act on", async (t) => {
  for (const [k, snippet] of SNIPPETS.entries()) {
    assert.doesNotMatch(snippet, /\{\{|\{%|\{#|\$|`/);
    const page = await open(t, `/snippet-${k}.html`);
    await page.frames().at(-1).locator("shrink-quiz").getByText(AWKWARD).first().waitFor();
  }
});
