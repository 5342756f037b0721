// A smoke test of both elements, the iframe page and the page's views in Firefox and in WebKit.
// Needs Debian's firefox-esr, webkit2gtk-driver and xvfb. Fetches Puppeteer.
// Leaves screenshots in build/screenshots.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { join } from "node:path";
import test from "node:test";
import { setTimeout } from "node:timers/promises";
import { root } from "../../tools/shell.mjs";
import { DESKTOP, serveSite } from "../support/browser.mjs";
import { temporaryFolder, writeInto } from "../support/folder.mjs";
import { COMPARE, hostPage, keyOf, QUIZ, SEVEN } from "../support/widgets.mjs";

const FRAME =
  '<iframe src="embed.html?family=any" sandbox="allow-scripts" width="100%" height="50"></iframe>';
const origin = await serveSite({
  "/both.html": hostPage(`${COMPARE}${QUIZ}<script src="resize.js"></script>${FRAME}`),
});

/** Runs in the page: waits until `find` gives something. */
async function until(find) {
  for (const start = Date.now(); !find(); await new Promise((resolve) => window.setTimeout(resolve, 50))) {
    if (Date.now() - start > 25_000) throw new Error(`Timed out: ${find}`);
  }
  return find();
}

async function useWidgets(until, key) {
  const inside = (tag, selector) => document.querySelector(tag).shadowRoot?.querySelector(selector);
  const table = await until(() => inside("shrink-compare", ".coefficients"));
  await until(() => inside("shrink-quiz", "[part=input]"));
  const quiz = document.querySelector("shrink-quiz");
  const completed = new Promise((resolve) => quiz.addEventListener("shrink-quiz-complete", resolve));
  const boxes = [...quiz.shadowRoot.querySelectorAll("[part=input]")];
  boxes.forEach((box, k) => {
    box.value = key[k];
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
  boxes.at(-1).dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  await until(() => document.querySelector("iframe").offsetHeight > 200);
  return {
    estimates: [...table.querySelectorAll("td b")].map((cell) => cell.textContent).join(" "),
    typeset: inside("shrink-compare", "mfrac, msub").getBoundingClientRect().height > 5,
    score: (await completed).detail.score,
  };
}

async function useAuthorView(until) {
  await until(() =>
    document.querySelector("author-view shrink-quiz")?.shadowRoot.querySelector("[part=input]"),
  );
  [...document.querySelectorAll(".add button")][1].click();
  await until(() => document.querySelector("author-view problem-editor math"));
  return document.querySelector("author-view pre").textContent;
}

/** `browser` has `visit(url)`, `evaluate(expression)` and `screenshot()`. */
async function smokeTest(name, browser) {
  const keep = async (view) =>
    writeInto(join(root, "build/screenshots"), { [`${name}-${view}.png`]: await browser.screenshot() });
  await browser.visit(`${origin}/both.html`);
  const outcome = await browser.evaluate(`(${useWidgets})(${until}, ${JSON.stringify(keyOf(SEVEN))})`);
  assert.deepEqual(outcome, { estimates: "3/2 1 1 1/2 1/3 0", typeset: true, score: 1 });
  await keep("widgets");
  await browser.visit(`${origin}/#/author`);
  assert.match(await browser.evaluate(`(${useAuthorView})(${until})`), /"xtx":\[9,4\]/);
  await keep("author");
}

test("Firefox", async (t) => {
  // Playwright needs its own build of Firefox. Puppeteer drives the one that users have.
  const cwd = temporaryFolder(t, { "package.json": "{}" });
  execFileSync("npm", ["install", "--silent", "puppeteer-core@24"], { cwd });
  const puppeteer = createRequire(join(cwd, "package.json"))("puppeteer-core");
  const executablePath = execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { ...DESKTOP, height: 1700 },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await smokeTest("firefox", {
    visit: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
  });
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("WebKit", async (t) => {
  const port = await freePort();
  const args = [
    "--auto-servernum",
    "--server-args=-screen 0 1280x1800x24",
    "WebKitWebDriver",
    `--port=${port}`,
  ];
  const driver = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  t.after(() => process.kill(-driver.pid));

  async function send(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }
  while (!(await send("/status").catch(() => assert.equal(driver.exitCode, null)))) await setTimeout(100);
  const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  await send(`${session}/window/rect`, { width: DESKTOP.width, height: 1750 });
  await smokeTest("webkit", {
    visit: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), "base64"),
  });
});
