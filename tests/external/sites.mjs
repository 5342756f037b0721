// Builds a MkDocs site and a Quarto site from the recipes in docs/embedding.md, and uses both elements on each.
// Needs mkdocs and quarto on the PATH. Leaves screenshots in build/screenshots.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { root } from "../../tools/shell.mjs";
import { PHONE, startSite } from "../support/browser.mjs";
import { AWKWARD, AWKWARD_QUIZ } from "../support/exports.mjs";
import { temporaryFolder } from "../support/folder.mjs";
import { examplesIn } from "../support/manual.mjs";
import { importSource } from "../support/source.mjs";
import { assertBothWork, assertCompareShows, serveFolder } from "../support/widgets.mjs";

const { scriptSnippet } = await importSource("web/lms/element.ts");
const SCRIPT = readFileSync(join(root, "dist/shrinklab.js"));
const [mkdocsConfig, quartoConfig] = examplesIn("embedding.md", "yaml");
const [mkdocsPage, quartoPage] = examplesIn("embedding.md", "markdown");
const AUTHORED = scriptSnippet(AWKWARD_QUIZ, "").split("\n")[1];

const SITES = {
  mkdocs: {
    build: ["build", "--quiet"],
    files: {
      // The theme would fetch its highlighter from another host.
      "mkdocs.yml": `${mkdocsConfig}theme:\n  name: mkdocs\n  highlightjs: false\n`,
      "docs/shrinklab.js": SCRIPT,
      "docs/index.md": "# Home",
      "docs/week3/notes.md": mkdocsPage,
      "docs/week3/own.md": `# Own\n\n${AUTHORED}\n`,
    },
    pages: ["site/week3/notes/", "site/week3/own/"],
  },
  quarto: {
    build: ["render", "--quiet"],
    files: {
      "_quarto.yml": quartoConfig,
      "shrinklab.js": SCRIPT,
      "index.qmd": "# Home",
      "week3/notes.qmd": quartoPage,
      "week3/own.qmd": `# Own\n\n\`\`\`{=html}\n${AUTHORED}\n\`\`\`\n`,
    },
    pages: ["_site/week3/notes.html", "_site/week3/own.html"],
  },
};

const { open } = await startSite();

for (const [program, { build, files, pages }] of Object.entries(SITES)) {
  test(`${program}, served under a sub-path`, async (t) => {
    const cwd = temporaryFolder(t, files);
    execFileSync(program, build, { cwd, stdio: "inherit" });
    const origin = await serveFolder(cwd);
    const [notes, own] = pages.map((path) => `${origin}/${path}`);

    const page = await open(t, notes);
    await assertBothWork(page);
    await page.screenshot({ path: join(root, `build/screenshots/${program}.png`), fullPage: true });

    // Both sites have keyboard shortcuts, "/" among Quarto's.
    const lambda = page.locator("shrink-compare input[type=text]").first();
    await lambda.fill("");
    await lambda.pressSequentially("18/2");
    await assertCompareShows(page, "6/13");

    await page.setViewportSize(PHONE);
    await page.waitForFunction((width) => document.documentElement.scrollWidth === width, PHONE.width);
    await page.screenshot({ path: join(root, `build/screenshots/${program}-phone.png`), fullPage: true });

    await page.goto(own);
    assert.ok(await page.locator("shrink-quiz").getByText(AWKWARD).first().textContent());
  });
}
