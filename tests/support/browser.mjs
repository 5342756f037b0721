import assert from "node:assert/strict";
import { createServer } from "node:http";
import { join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import serveFolder from "sirv";
import { findBrowser } from "../../tools/browser.mjs";
import { root } from "../../tools/shell.mjs";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 900 };

export function launchBrowser() {
  return chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu", "--disable-quic"] });
}

/** Serves dist/ on a free local port. `pages` maps further paths to HTML, or to a request handler. */
export async function serveSite(pages = {}) {
  const files = serveFolder(join(root, "dist"), { dev: true });
  const server = createServer((request, response) => {
    const page = pages[new URL(request.url, "http://localhost").pathname] ?? files;
    if (typeof page === "function") page(request, response);
    else response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

/** One browser and site for a test file. `open(t, path, options)` fails the test on an uncaught page error. */
export async function startSite(pages = {}) {
  const [browser, origin] = await Promise.all([launchBrowser(), serveSite(pages)]);
  after(() => browser.close());
  async function open(t, path, options = {}) {
    const context = await browser.newContext({ viewport: DESKTOP, ...options });
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    await page.goto(new URL(path, origin).href);
    return page;
  }
  return { browser, origin, open };
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`),
    [],
  );
}
