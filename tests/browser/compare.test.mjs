import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, PHONE, startSite } from "../support/browser.mjs";

const manual = readFileSync(new URL("../../docs/calculator.md", import.meta.url), "utf8");
const examples = Array.from(manual.matchAll(/```html\n(.*?)```/gs), ([, markup]) => markup);

const host = (body) =>
  `<!doctype html><html lang="en"><title>Notes</title><script src="shrinklab.js" defer></script>
  <main><h1>Notes</h1><h2>Shrinkage</h2>${body}</main>`;
const { open } = await startSite({
  "/manual.html": host(examples.join("")),
  "/one.html": host(
    '<shrink-compare xtx="4 4" xty="6 2" lambda="2" convention="half" steps="open"></shrink-compare>',
  ),
});

const estimates = async (scope) => {
  await scope.locator(".coefficients").waitFor();
  return (await scope.locator(".coefficients td b").allInnerTexts()).join(" ");
};

test("the manual's examples all solve", async (t) => {
  const page = await open(t, "/manual.html");
  const widgets = await page.locator("shrink-compare").all();
  assert.equal(await estimates(widgets[0]), "3/2 1 1 1/2 1/3 0");
  for (const widget of widgets) assert.notEqual(await estimates(widget), "");
});

test("the manual's link opens", async (t) => {
  const page = await open(t, `/${/^index\.html#.*/m.exec(manual)[0]}`);
  assert.equal(await estimates(page), "3/2 1 1 1/2 1/3 0");
});

test("a knot moves the table and tells the host", async (t) => {
  const page = await open(t, "/one.html");
  await estimates(page);
  await page.evaluate(() =>
    document.addEventListener("shrink-change", ({ detail }) => {
      document.title = detail.result.ridge.exact.coefficients.join(" ");
    }),
  );
  await page.getByRole("button", { name: "λ = 6: x1 drops" }).click();
  assert.equal(await estimates(page), "3/2 3/5 0 1/2 1/5 0");
  assert.equal(await page.title(), "3/5 1/5");
});

test("a wrong attribute is named in place, and the problem property overrides attributes", async (t) => {
  const page = await open(t, "/one.html");
  const widget = page.locator("shrink-compare");
  for (const text of ["6,2", "6 two", "6"]) {
    await widget.evaluate((element, value) => element.setAttribute("xty", value), text);
    assert.match(await widget.locator(".notice.bad").innerText(), /xty: /, text);
  }
  await widget.evaluate((element) => {
    element.problem = { design: { xtx: [9], xty: [6] }, convention: "half", lambda: 4 };
  });
  assert.equal(await estimates(page), "2/3 6/13 2/9");
});

test("follows the host from light to dark, and is accessible on a phone in both", async (t) => {
  const page = await open(t, "/one.html", { viewport: PHONE });
  await page.locator("shrink-steps math").first().waitFor();
  assert.equal(await page.locator(".frame.dark").count(), 0);
  await assertAccessible(page);
  await page.addStyleTag({ content: "body { background: #111; color: #eee }" });
  await page.locator(".frame.dark").waitFor();
  await assertAccessible(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});

test("typing in the box does not set off the host's shortcuts", async (t) => {
  const page = await open(t, "/one.html");
  await page.getByRole("textbox").fill("");
  await page.evaluate(() => {
    for (const type of ["keydown", "keypress", "keyup"]) {
      document.addEventListener(type, ({ key }) => document.body.append(`heard ${key}`));
    }
  });
  await page.getByRole("textbox").pressSequentially("1/2");
  await page.keyboard.press("Escape");
  assert.deepEqual((await page.locator("body").textContent()).match(/heard ./g), ["heard E", "heard E"]);
});
