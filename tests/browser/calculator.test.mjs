import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, DESKTOP, PHONE, startSite } from "../support/browser.mjs";

const { open, origin } = await startSite();

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const estimates = (page) =>
  page.$$eval(".coefficients tr", (rows) =>
    rows.map((row) => Array.from(row.querySelectorAll("b"), (cell) => cell.textContent).join(" ")),
  );

async function openCalculator(t, query = "", options = {}) {
  const page = await open(t, `/${query && `#/calculator?${query}`}`, options);
  await page.locator(".further, check-answer").waitFor();
  return page;
}

test("typing an exercise fills the table, and the address shares it", async (t) => {
  const page = await openCalculator(t);
  await page.getByRole("button", { name: "Remove the last predictor" }).click();
  await box(page, "Name of predictor 1").fill("<i>age</i>");
  await box(page, "Squared length, <i>age</i>").fill("9");
  await box(page, "Cross-product, <i>age</i>").fill("6");
  await box(page, "Squared length, x2").fill("1/2");
  await box(page, "Cross-product, x2").fill("-4");
  await box(page, "λ").fill("4");
  const expected = ["<i>age</i> 2/3 6/13 2/9", "x2 −8 −8/9 0"];
  assert.deepEqual(await estimates(page), expected);
  assert.match(await page.locator(".coefficients tr").last().innerText(), /at threshold/);

  await page.waitForURL(/lambda=4&/);
  await page.reload();
  await page.locator(".coefficients").waitFor();
  assert.deepEqual(await estimates(page), expected);
  await page.getByLabel("Decimals").check();
  assert.equal((await estimates(page))[0], "<i>age</i> 0.6667 0.4615 0.2222");
});

test("a bad cell is marked, and old results are out of reach until it is mended", async (t) => {
  const page = await openCalculator(t);
  const cell = box(page, "Cross-product, x2");
  await cell.fill("seven");
  assert.equal(await page.locator("[aria-invalid]").count(), 1);
  assert.match(await page.locator(`#${await cell.getAttribute("aria-describedby")}`).innerText(), /seven/);
  assert.equal(await page.locator("[inert].stale .comparison").count(), 1);
  assert.equal(await page.locator("[inert].stale shrink-steps").count(), 1);
  await assertAccessible(page);
  await cell.fill("7");
  assert.equal(await page.locator("[aria-invalid], .stale").count(), 0);
});

test("the keyboard moves through the grid and lands the slider on a knot that is a fraction", async (t) => {
  const page = await openCalculator(t, "v=1&xtx=1_1&xty=5_1&lambda=0.3&convention=half");
  await box(page, "Cross-product, x1").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.type("1/3");
  await page.getByRole("slider").press("ArrowRight");
  assert.equal(await box(page, "λ").inputValue(), "1/3");
  assert.deepEqual(await estimates(page), ["x1 5 15/4 14/3", "x2 1/3 1/4 0"]);

  await page.getByLabel("Separate λs").press("Space");
  await page.getByRole("slider", { name: "Ridge" }).press("Home");
  assert.deepEqual(await estimates(page), ["x1 5 5 14/3", "x2 1/3 1/3 0"]);
});

test("pasted cells fill the grid, and trying another form or example loses nothing", async (t) => {
  const page = await openCalculator(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate(() => navigator.clipboard.writeText("a\t2\t8\nb\t1\t-1\n"));
  await box(page, "Squared length, x1").press("ControlOrMeta+v");
  await box(page, "Squared length, a").waitFor();
  await page.getByLabel("Given").selectOption("raw");
  await page.getByLabel("Given").selectOption("products");
  await page.getByLabel("Example").selectOption("Elastic net");
  await page.getByLabel("Example").selectOption("Your own problem");
  assert.deepEqual(await estimates(page), ["a 4 8/5 5/2", "b −1 −1/4 0"]);
  await page.getByRole("button", { name: "Markdown" }).click();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /\| a \| 4 \| 8\/5 \| 5\/2 \|/);
});

test("asks about the intercept when centring would undo orthogonality", async (t) => {
  const page = await open(t, "/#/calculator?v=1&column=1_0_0&column=0_1_0&y=5_1_0&lambda=1&convention=half");
  await page.getByRole("button", { name: "No intercept" }).click();
  assert.deepEqual((await estimates(page)).slice(-2), ["x1 5 5/2 4", "x2 1 1/2 0"]);
});

test("a damaged or newer link says so, keeps its address and leaves a working page", async (t) => {
  const faults = { "v=1&xtx=4_4&xty=6": /damaged/, "v=2&xtx=4": /newer version/, "xtx=%E0%A4": /damaged/ };
  for (const [query, message] of Object.entries(faults)) {
    const page = await openCalculator(t, query);
    assert.match(await page.getByRole("alert").innerText(), message);
    assert.equal((await estimates(page)).length, 3);
    assert.ok(page.url().endsWith(query));
  }
});

test("the further tools answer for the problem on screen", async (t) => {
  const page = await openCalculator(t, "v=1&xtx=4_4&xty=12_-7&lambda=3&convention=half");
  const tool = async (title) => {
    await page.getByText(title).click();
    return page.locator("details", { hasText: title });
  };
  const cells = async (section, row) => {
    await section.locator("table").first().waitFor();
    return (await section.locator("tbody tr").nth(row).locator("td").allInnerTexts()).join(" ");
  };
  assert.match(await (await tool("Solve for λ")).getByRole("status").innerText(), /λ = 8\b/);
  assert.match(await (await tool("within a budget")).getByRole("status").innerText(), /λ = 5\.5\b/);
  assert.equal(await cells(await tool("Predict a new"), 1), "5/7");
  assert.equal(await cells(await tool("bias against variance"), 1), "2 32/49");
  const path = await tool("Tabulate over λ");
  await path.getByRole("textbox").fill("1 8");
  assert.deepEqual([await cells(path, 0), await cells(path, 1)], ["11/4 −3/2 2", "1 0 1"]);
});

test("checking an answer hides every result", async (t) => {
  const page = await openCalculator(t, "v=1&mode=check&xtx=9&xty=6&lambda=4&convention=half");
  await page.locator("check-answer input[type=text]").first().waitFor();
  assert.equal(await page.locator(".comparison, shrink-chart, shrink-steps, .knot").count(), 0);
});

test("every example solves and fits a phone", async (t) => {
  const page = await openCalculator(t, "", { viewport: PHONE });
  const menu = page.getByLabel("Example");
  for (const summary of await page.locator("summary").all()) await summary.click();
  for (const title of await menu.locator("option").allInnerTexts()) {
    await menu.selectOption(title);
    assert.deepEqual(
      await page.locator("calculator-view .notice.bad, .temml-error").allInnerTexts(),
      [],
      title,
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width, title);
  }
});

for (const colorScheme of ["light", "dark"]) {
  for (const viewport of [PHONE, DESKTOP]) {
    test(`is accessible and self-contained: ${colorScheme}, ${viewport.width} px`, async (t) => {
      const page = await openCalculator(t, "", { colorScheme, viewport });
      await page.locator("shrink-steps math").first().waitFor();
      await assertAccessible(page);
      await page.getByLabel("Example").selectOption("Standardised, as glmnet does");
      await page.getByLabel("Add the elastic net").check();
      await page.getByLabel("Separate λs").check();
      for (const summary of await page.locator("summary").all()) await summary.click();
      await page.locator("calculator-tools shrink-chart").waitFor();
      await assertAccessible(page);
      assert.equal(await page.locator(".temml-error").count(), 0);
      const loaded = await page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name }) => name),
      );
      assert.deepEqual(
        loaded.filter((url) => !url.startsWith(origin)),
        [],
      );
    });
  }
}

test("prints the problem, table and steps in dark ink, without the controls", async (t) => {
  const page = await openCalculator(t, "", { colorScheme: "dark" });
  await page.locator("shrink-steps math").first().waitFor();
  await page.emulateMedia({ media: "print" });
  for (const shown of [".grid", ".objectives", ".comparison", "shrink-steps"])
    assert.ok(await page.isVisible(shown), shown);
  assert.equal(await page.locator("nav, button, [type=range], summary").filter({ visible: true }).count(), 0);
  assert.equal(await page.$eval("h1", (heading) => getComputedStyle(heading).color), "rgb(30, 35, 43)");
});
