import assert from "node:assert/strict";

/** A course page. `script` is the attributes of the script tag. */
export const coursePage = (body, script = "defer") => `<!doctype html><html lang="en"><meta charset="utf-8">
  <meta name="viewport" content="width=device-width"><title>Course</title>
  <script>
    heard = [];
    for (const name of ["ready", "change", "answer", "hint", "solution", "complete", "error"]) {
      document.addEventListener("shrink-quiz-" + name, ({ detail }) => heard.push({ name, ...detail }));
    }
  </script>
  <script src="/shrinklab.js" ${script}></script><main><h1>Course</h1>${body}</main></html>`;

/** Its lasso coefficients are (9 − 4)/3 = 5/3 and −(6 − 4)/4 = −1/2. Least squares gives 3 and −3/2. */
export const PROBLEM = `<shrink-problem xtx="3 4" xty="9 -6" lambda="4" convention="half" method="lasso">
  Two orthogonal predictors.</shrink-problem>`;

export const CHOICE = `<shrink-choice>Which gives exact zeros?
  <shrink-option feedback="It only rescales.">Ridge</shrink-option>
  <shrink-option correct>The lasso</shrink-option>
  <shrink-option>Least squares</shrink-option>
  <shrink-explanation>Its penalty has a corner.</shrink-explanation></shrink-choice>`;

export const part = (scope, name) => scope.locator(`[part~="${name}"]`);
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const heard = (page, name) =>
  page.evaluate((name) => heard.filter((event) => event.name === name), name);
export const boxes = (scope) => part(scope, "input").evaluateAll((all) => all.map(({ value }) => value));

/** Waits until a part holds some text. */
export const shows = (scope, name, hasText) => part(scope, name).filter({ hasText }).first().waitFor();

export async function fill(scope, ...answers) {
  for (const [k, answer] of answers.entries()) await part(scope, "input").nth(k).fill(answer);
}

export async function check(scope, ...answers) {
  await fill(scope, ...answers);
  await press(scope, "Check");
}

export async function assertNoOverflow(page, message) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0, message);
}
