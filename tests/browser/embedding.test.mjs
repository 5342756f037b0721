import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/shell.mjs";
import { serveSite, startSite } from "../support/browser.mjs";
import { temporaryFolder } from "../support/folder.mjs";
import { examplesIn } from "../support/manual.mjs";
import {
  assertBothWork,
  assertCompareShows,
  assertQuizWorks,
  COMPARE,
  hostPage,
  QUIZ,
  SEVEN,
} from "../support/widgets.mjs";

const SCRIPT = readFileSync(join(root, "dist/shrinklab.js"));
const TAG = '<script src="shrinklab.js" defer></script>';
const BOTH = COMPARE + QUIZ;

const HOSTILE = `<style>
  html { font-size: 40px }
  * { font: italic 900 31px/3 cursive !important; color: #c00 !important; letter-spacing: 5px; word-spacing: 9px;
      text-transform: uppercase; text-align: right; text-indent: 3em; white-space: pre; text-shadow: 1px 1px red;
      box-sizing: content-box; direction: rtl; --ink: red; --surface: lime; --radius: 40px }
  input, button, table, p, div, svg, math, .frame, .stack { display: none !important }
</style>`;
const FIXED_WIDTH = "<style>shrink-compare, shrink-quiz { width: 700px }</style>";

const withPolicy = (policy) => (_, response) =>
  response
    .writeHead(200, { "content-type": "text/html", "content-security-policy": policy })
    .end(hostPage(BOTH));

const elsewhere = await serveSite();
const { open, origin } = await startSite({
  "/empty.html": hostPage("", ""),
  "/plain.html": hostPage(BOTH, TAG + FIXED_WIDTH),
  "/hostile.html": hostPage(BOTH, TAG + FIXED_WIDTH + HOSTILE),
  "/other-origin.html": hostPage(BOTH, `<script src="${elsewhere}/shrinklab.js" defer></script>`),
  "/course/week%203/": hostPage(BOTH, '<script src="../js/shrinklab.js" defer></script>'),
  "/course/js/shrinklab.js": (_, response) => response.end(SCRIPT),
  "/latin1.html": (_, response) =>
    response.writeHead(200, { "content-type": "text/html; charset=iso-8859-1" }).end(hostPage(BOTH)),
  "/policy.html": withPolicy("default-src 'none'; img-src data:; script-src 'self' 'wasm-unsafe-eval'"),
  "/no-wasm.html": withPolicy("default-src 'self'"),
  "/twice.html": hostPage(
    `<script src="shrinklab.js"></script>${BOTH}<script src="shrinklab.js?again"></script>`,
  ),
  "/fifty.html": hostPage(BOTH.repeat(25)),
  "/quirks.html": TAG + BOTH,
  "/bare.html": hostPage(""),
});

/** Opens a page after `script` has run in it, and lists its requests. */
async function openWatched(t, path, script = () => {}) {
  const page = await open(t, "/empty.html");
  await page.addInitScript(script);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(origin + path);
  return { page, requests };
}

function countEngines() {
  globalThis.engines = 0;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      globalThis.engines++;
      return new Instance(...args);
    },
  });
}

test("the manual's page works from disk, offline", async (t) => {
  const folder = temporaryFolder(t, {
    "page.html": examplesIn("embedding.md", "html")[0],
    "shrinklab.js": SCRIPT,
  });
  await assertBothWork(await open(t, pathToFileURL(join(folder, "page.html")).href, { offline: true }));
});

test("works from another origin, with no request but the script", async (t) => {
  const { page, requests } = await openWatched(t, "/other-origin.html");
  await assertBothWork(page);
  assert.deepEqual(
    requests.filter((url) => url.startsWith("http")),
    [`${origin}/other-origin.html`, `${elsewhere}/shrinklab.js`],
  );
});

test("works under a sub-path, from a server that sends no content type", async (t) => {
  await assertBothWork(await open(t, "/course/week%203/"));
});

test("works on a page without a doctype", async (t) => {
  await assertBothWork(await open(t, "/quirks.html"));
});

test("keeps its symbols on a page that is not UTF-8", async (t) => {
  const page = await open(t, "/latin1.html");
  await assertBothWork(page);
  assert.ok(await page.getByText("Separate λs").isVisible());
});

test("needs only 'wasm-unsafe-eval' from a content security policy", async (t) => {
  const { page } = await openWatched(t, "/policy.html", () => {
    globalThis.violations = [];
    addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective));
  });
  await page.getByText("Worked steps").click();
  await assertBothWork(page);
  await page.getByRole("button", { name: /solution/i }).click();
  await page.locator("shrink-quiz [part~=solution] math").first().waitFor();
  assert.deepEqual(await page.evaluate(() => violations), []);
});

test("each element says in words when the engine cannot start", async (t) => {
  const blocked = await open(t, "/no-wasm.html");
  const { page: without } = await openWatched(t, "/plain.html", () => delete globalThis.WebAssembly);
  for (const page of [blocked, without]) {
    for (const tag of ["shrink-compare", "shrink-quiz"]) {
      assert.match(await page.locator(tag).getByRole("alert").innerText(), /cannot start.*WebAssembly/s);
    }
  }
});

test("hostile CSS changes nothing inside", async (t) => {
  async function looks(path) {
    const page = await open(t, path);
    await assertCompareShows(page);
    await page.locator("shrink-compare svg path").first().waitFor({ state: "attached" });
    await assertQuizWorks(page);
    return page.locator(".frame, .frame :is(p, td, th, input, math)").evaluateAll((elements) =>
      elements.map((element) => {
        const { font, color, textTransform, textShadow, textAlign } = getComputedStyle(element);
        const { width, height } = element.getBoundingClientRect();
        return [
          element.localName,
          font,
          color,
          textTransform,
          textShadow,
          textAlign,
          Math.round(width),
          Math.round(height),
        ].join();
      }),
    );
  }
  assert.deepEqual(await looks("/hostile.html"), await looks("/plain.html"));
});

test("a host's keyboard shortcuts do not hear what is typed in a box", async (t) => {
  const page = await open(t, "/plain.html");
  await page.evaluate(() => {
    globalThis.heard = [];
    for (const type of ["keydown", "keyup", "keypress"])
      document.addEventListener(type, () => heard.push(type));
  });
  for (const tag of ["shrink-compare", "shrink-quiz"])
    await page.locator(`${tag} input[type=text]`).first().pressSequentially("1/2");
  assert.deepEqual(await page.evaluate(() => heard), []);
});

test("loaded three times, it starts one engine and defines no global of its own", async (t) => {
  const { page } = await openWatched(t, "/twice.html", countEngines);
  await assertBothWork(page);
  assert.equal(await page.evaluate(() => engines), 1);
  const before = await (await open(t, "/empty.html")).evaluate(() => Object.keys(globalThis));
  const added = (await page.evaluate(() => Object.keys(globalThis))).filter((name) => !before.includes(name));
  // Lit keeps a list of its versions.
  assert.deepEqual(
    added.filter(
      (name) => !/^(engines|__playwright.*|__pw.*|(lit|reactive).*Versions|litPropertyMetadata)$/.test(name),
    ),
    [],
  );
});

test("fifty widgets start one engine", async (t) => {
  const { page } = await openWatched(t, "/fifty.html", countEngines);
  await page.locator("shrink-compare .coefficients").nth(24).waitFor();
  await page.locator("shrink-quiz").nth(24).locator("[part=input]").first().waitFor();
  assert.equal(await page.evaluate(() => engines), 1);
});

test("elements can be added, changed, moved and removed after load", async (t) => {
  const page = await open(t, "/bare.html");
  await page.evaluate((markup) => {
    // These two are gone before the engine has started.
    document.body.innerHTML = markup;
    document.body.innerHTML = markup;
  }, BOTH);
  await assertBothWork(page);

  await page.locator("shrink-compare").evaluate((element) => element.setAttribute("lambda", "9"));
  await page.locator("shrink-quiz").evaluate((element) => element.setAttribute("seed", "8"));
  await page.evaluate(() => {
    const section = document.createElement("section");
    section.append(...document.body.children);
    document.body.append(section);
  });
  await assertCompareShows(page, "6/13");
  await assertQuizWorks(page, { ...SEVEN, seed: 8 });

  await page.evaluate(
    (source) => {
      const quiz = document.createElement("shrink-quiz");
      document.body.replaceChildren(quiz);
      for (const [name, value] of Object.entries(source)) quiz.setAttribute(name, value);
    },
    { ...SEVEN, seed: 9 },
  );
  await assertQuizWorks(page, { ...SEVEN, seed: 9 });
});
