import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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

const manual = ["quizzes", "elements"]
  .map((name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url)))
  .join("");
const examples = (language) =>
  [...manual.matchAll(new RegExp(`\`\`\`${language}\n([^\`]|\`(?!\`\`))*`, "g"))].map(([text]) =>
    text.replace(/.*/, ""),
  );

const MARKUP = "<img src=x onerror=alert(1)> $\\frac12$";
const escaped = MARKUP.replace("<", "&lt;");

const FAULTS = [
  ["", "", /no questions/],
  ['family="lasso"', "", /no family “lasso”.*orthogonal-comparison/],
  ['family="any" seed="seven"', "", /“seed” must be a whole number.*seven/],
  ['family="any" hints="maybe"', "", /“hints” must be true or false/],
  ['count="2"', PROBLEM, /need a “family”/],
  ['quiz="{"', "", /not valid JSON/],
  ["", CHOICE + PROBLEM.replace("lambda=", 'intercpt="false" lambda='), /Item 2.*“intercpt”/],
  ["", CHOICE + PROBLEM.replace('lambda="4"', 'lambda="-4"'), /Question 2.*(λ|lambda)/],
  ["", PROBLEM.replace('convention="half"', ""), /convention/],
  ["", PROBLEM.replace("</shrink-problem>", "") + CHOICE, /closing tag/],
  ["", CHOICE.replace("<shrink-option>", "<shrink-option correct>"), /one/i],
];

let finishSlowPage;
const { open, origin } = await startSite({
  "/faults": coursePage(
    FAULTS.map(([attributes, children]) => `<shrink-quiz ${attributes}>${children}</shrink-quiz>`).join(""),
  ),
  "/manual": coursePage(examples("html").join("")),
  "/one": coursePage(`<shrink-quiz>${PROBLEM}</shrink-quiz>`),
  "/text":
    coursePage(`<shrink-quiz heading="${escaped}"><div><shrink-choice hidden><p>${escaped}</p><p>10<sup>2</sup></p>
    <shrink-option feedback="${escaped}">${escaped}</shrink-option><shrink-option correct="true">No</shrink-option>
    <shrink-option correct="false">Yes</shrink-option><shrink-explanation>${escaped}</shrink-explanation>
    </shrink-choice></div></shrink-quiz>`),
  "/slow": (_, response) => {
    const [head, tail] = coursePage(`<shrink-quiz>${PROBLEM}@${CHOICE}</shrink-quiz>`, "").split("@");
    response.writeHead(200, { "content-type": "text/html" }).write(head);
    finishSlowPage = () => response.end(tail);
  },
});

test("each authoring error is shown in place, with its cause", async (t) => {
  const page = await open(t, "/faults");
  for (const [k, [, , message]] of FAULTS.entries()) {
    assert.match(await part(page.locator("shrink-quiz").nth(k), "error").textContent(), message);
  }
  assert.equal((await heard(page, "error")).length, FAULTS.length);
});

test("the manual's examples work", async (t) => {
  const page = await open(t, "/manual");
  const count = await page.locator("shrink-quiz").count();
  await part(page, "prompt")
    .nth(count - 1)
    .waitFor();
  assert.deepEqual(
    (await heard(page, "ready")).map(({ total }) => total),
    [1, 5, 4, 3, 1],
  );
  const authored = page.locator("shrink-quiz").nth(2);
  await check(authored, "2/9", "0");
  await shows(authored, "status", "Score: 100%");
  assert.ok(await part(page.locator("shrink-quiz").last(), "another").isHidden());

  await press(page.locator("#homework"), "Next");
  await page.reload();
  await shows(page.locator("#homework"), "title", "Question 2 of 3");
  assert.equal(await page.locator("#score").textContent(), "0%");

  await page
    .locator("shrink-quiz")
    .first()
    .evaluate((quiz, [text]) => quiz.setAttribute("quiz", text), examples("json"));
  await shows(page.locator("shrink-quiz").first(), "title", "Question 1 of 4");
});

test("an author's text stays text", async (t) => {
  const page = await open(t, "/text");
  await page.getByRole("radio").first().check();
  await press(page, "Check");
  await press(page, "Show solution");
  for (const name of ["heading", "prompt", "choice", "feedback", "solution"]) await shows(page, name, MARKUP);
  assert.equal((await part(page, "prompt").innerText()).trim(), `${MARKUP}\n10^2`);
  assert.equal(await page.locator("img, math").count(), 0);
});

test("attributes, children and the quiz property can change after load", async (t) => {
  const page = await open(t, "/one");
  const quiz = page.locator("shrink-quiz");
  await fill(page, "5/3");
  await quiz.evaluate((quiz) => {
    quiz.setAttribute("heading", "Renamed");
    document.body.append(quiz);
  });
  await shows(page, "heading", "Renamed");
  assert.deepEqual(await boxes(page), ["5/3", ""]);

  await quiz.evaluate((quiz) => quiz.firstElementChild.setAttribute("lambda", "3"));
  await check(page, "2", "-3/4");
  await shows(page, "status", "Score: 100%");
  await quiz.evaluate((quiz, markup) => quiz.insertAdjacentHTML("beforeend", markup), CHOICE);
  await shows(page, "title", "Question 1 of 2");
  await quiz.evaluate((quiz) => quiz.setAttribute("tries", "none"));
  await shows(page, "error", "tries");
  await quiz.evaluate((quiz) => {
    quiz.quiz = { version: 1, items: [{ family: "any", count: 100 }] };
  });
  await shows(page, "title", "Question 1 of 100");
});

test("a script that is not deferred waits for the children", async (t) => {
  const page = await open(t, "/one");
  await page.goto(`${origin}/slow`, { waitUntil: "commit" });
  await page.waitForFunction(() =>
    document.querySelector("shrink-quiz")?.shadowRoot?.querySelector(".frame:not(:has(p))"),
  );
  finishSlowPage();
  await shows(page, "title", "Question 1 of 2");
  assert.deepEqual(await page.evaluate(() => heard.map(({ name }) => name)), ["ready"]);
});
