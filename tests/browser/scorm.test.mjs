import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { root } from "../../tools/shell.mjs";
import { assertAccessible, startSite } from "../support/browser.mjs";
import { result } from "../support/engine.mjs";
import { exported, PROBLEM, quizOf } from "../support/exports.mjs";
import { temporaryFolder } from "../support/folder.mjs";
import { importSource } from "../support/source.mjs";
import { hostPage, keyOf, serveFolder, typeAnswers } from "../support/widgets.mjs";

const LMS = readFileSync(join(root, "node_modules/scorm-again/dist/scorm12.min.js"));
const TWO = quizOf({ problem: PROBLEM }, { family: "orthogonal-comparison" });
const { expandQuiz } = await importSource("web/elements/quiz/expand.ts");
const { open } = await startSite();

/** Starts scorm-again with a learner's record, and the package two frames below it, as LMSs do. */
function startLms(record) {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON(record);
  globalThis.calls = [];
  globalThis.API = {};
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    API[name] = (...args) => {
      const answer = globalThis.refused === name ? "false" : api[name](...args);
      calls.push({ name, args, error: api.LMSGetLastError() });
      return answer;
    };
  }
  globalThis.stored = () => api.renderCMIToJSONObject().cmi;
  document.body.innerHTML = `<iframe width="900" height="850" srcdoc="<iframe src='index.html' width='860' height='800'></iframe>"></iframe>`;
}

async function publish(t, quiz) {
  const files = {
    ...(await exported(quiz, "scorm")),
    "lms.js": LMS,
    "lms.html": hostPage("<body>", '<script src="lms.js"></script>'),
  };
  return serveFolder(temporaryFolder(t, files));
}

/** A launch in a browser with no memory of the last. `leave` closes the package and gives the LMS's record. */
async function launch(t, origin, record = {}) {
  const page = await open(t, `${origin}/lms.html`);
  await page.evaluate(startLms, record);
  async function leave() {
    await page.evaluate(() => frames[0].frames[0].location.replace("about:blank"));
    await page.waitForFunction(() => calls.at(-1)?.name === "LMSFinish");
    const { calls, cmi } = await page.evaluate(() => ({ calls, cmi: stored() }));
    assert.deepEqual(
      calls.filter(({ error }) => error !== "0"),
      [],
    );
    // scorm-again does not enforce this.
    assert.ok(calls.every(({ args }) => (args[1] ?? "").length <= 4096));
    return cmi;
  }
  const sco = page.frameLocator("iframe").frameLocator("iframe");
  await sco.locator("shrink-quiz").getByRole("button").first().waitFor();
  return { page, sco, leave, boxes: sco.locator("[part=input]") };
}

const resuming = ({ suspend_data, core: { lesson_status, score } }) => ({
  suspend_data,
  core: { entry: "resume", lesson_status, score },
});
const summary = ({ core }) => [core.lesson_status, core.score.raw, core.exit];

async function nextQuestion(sco) {
  await sco.getByRole("button", { name: /^Next/ }).click();
}

async function sourceOnScreen(sco, quiz) {
  const { seed, at } = await sco.locator("shrink-quiz").evaluate((element) => JSON.parse(element.state));
  return expandQuiz(quiz, seed, result({ op: "families" }).families)[at];
}

test("reports score and status through suspend and resume, and keeps the best score", async (t) => {
  const origin = await publish(t, TWO);
  const first = await launch(t, origin);
  await typeAnswers(first.sco, keyOf({ problem: PROBLEM }));
  const sent = await first.page.evaluate(() => calls.map(({ name, args }) => [name, ...args].join(" ")));
  assert.ok(sent.lastIndexOf("LMSCommit ") > sent.indexOf("LMSSetValue cmi.core.score.raw 50"));
  await nextQuestion(first.sco);
  await first.boxes.first().fill("−1/");
  const question = await first.sco.locator(".frame").innerText();
  const suspended = await first.leave();
  assert.deepEqual(summary(suspended), ["incomplete", "50", "suspend"]);
  const interactions = Object.values(suspended.interactions).filter((each) => each.id);
  assert.deepEqual(
    interactions.map(({ id, result }) => `${id} ${result}`),
    ["q1-1 correct", "q1-2 correct", "q1-3 correct"],
  );

  const second = await launch(t, origin, resuming(suspended));
  assert.equal(await second.boxes.first().inputValue(), "−1/");
  assert.equal(await second.sco.locator(".frame").innerText(), question);
  await typeAnswers(second.sco, keyOf(await sourceOnScreen(second.sco, TWO)));
  const finished = await second.leave();
  assert.deepEqual(summary(finished), ["completed", "100", ""]);

  const third = await launch(t, origin, resuming(finished));
  await third.sco.locator("shrink-quiz").evaluate((quiz) => quiz.restart());
  assert.deepEqual(summary(await third.leave()), ["completed", "100", "suspend"]);
});

test("a quiz that was only opened has no score, and a mastery score decides the status", async (t) => {
  const origin = await publish(t, { ...quizOf({ problem: PROBLEM }), options: { tries: 1 } });
  assert.deepEqual(summary(await (await launch(t, origin)).leave()), ["incomplete", "", "suspend"]);
  for (const [mastery_score, status] of [
    ["60", "passed"],
    ["70", "failed"],
  ]) {
    const { sco, leave } = await launch(t, origin, { student_data: { mastery_score } });
    await typeAnswers(sco, ["2/9", "0", "5"]);
    assert.deepEqual(summary(await leave()), [status, "66.67", ""]);
  }
});

test("a hundred questions with long answers resume from 4,096 characters", async (t) => {
  const origin = await publish(t, {
    ...quizOf(...Array(100).fill({ problem: PROBLEM })),
    options: { tries: 1 },
  });
  const first = await launch(t, origin);
  // Each minus sign takes six characters, so these answers alone would pass the limit.
  const long = ["2/9", "0", "-3/4"].map((answer) => answer + "−1+1".repeat(20));
  for (let k = 0; k < 8; k++) {
    await typeAnswers(first.sco, long);
    await nextQuestion(first.sco);
  }
  const second = await launch(t, origin, { ...resuming(await first.leave()), core: { entry: "resume" } });
  assert.deepEqual(summary(await second.leave()), ["incomplete", "8", "suspend"]);
});

test("damaged progress, and a review, leave the record as it was", async (t) => {
  const origin = await publish(t, TWO);
  const damaged = await launch(t, origin, { suspend_data: '{"v":1,"qu' });
  await damaged.sco.getByText(/damaged/).waitFor();
  assert.equal((await damaged.leave()).suspend_data, '{"v":1,"qu');

  const review = await launch(t, origin, { core: { lesson_mode: "review" } });
  await typeAnswers(review.sco, keyOf({ problem: PROBLEM }));
  await review.sco.getByText(/not recorded/).waitFor();
  assert.equal((await review.leave()).core.score.raw, "");
});

test("the learner is told when the LMS is missing or does not save", async (t) => {
  const origin = await publish(t, TWO);
  const alone = await open(t, `${origin}/index.html`);
  await alone.getByText(/No course site is connected/).waitFor();
  await typeAnswers(alone, keyOf({ problem: PROBLEM }));
  await assertAccessible(alone);

  const { page, sco } = await launch(t, origin);
  await page.evaluate(() => {
    globalThis.refused = "LMSCommit";
  });
  await typeAnswers(sco, keyOf({ problem: PROBLEM }));
  await sco.getByText(/did not save/).waitFor();
});
