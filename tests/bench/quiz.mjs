// Times <shrink-quiz> in Chromium. Run alone with: node tests/bench/quiz.mjs
import { pathToFileURL } from "node:url";
import { launchBrowser, serveSite } from "../support/browser.mjs";
import { median } from "./timing.mjs";

const PAGE = `<!doctype html><title>Notes</title><script src="shrinklab.js" defer></script>
  <shrink-quiz family="orthogonal-comparison"></shrink-quiz>`;

/** Runs in the page. Each action is timed from the start of a frame until that frame has been painted. */
async function timeActions([widgets, count]) {
  const times = {};
  async function time(name, action) {
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 50));
    const start = performance.now();
    action();
    await new Promise((resolve) => scheduler.postTask(resolve, { priority: "user-blocking" }));
    times[name] = [...(times[name] ?? []), performance.now() - start];
  }
  const all = (part) =>
    document.querySelector("shrink-quiz").shadowRoot.querySelectorAll(`[part~="${part}"]`);
  const type = (box) =>
    Object.assign(box, { value: "99" }).dispatchEvent(new Event("input", { bubbles: true }));
  for (let seed = 1; seed <= 7; seed++) {
    const items = [{ family: "orthogonal-comparison", seed }, ...Array(count - 1).fill({ family: "any" })];
    const quizzes = Array.from({ length: widgets }, () =>
      Object.assign(document.createElement("shrink-quiz"), { quiz: { version: 1, items } }),
    );
    await time("Open", () => document.body.replaceChildren(...quizzes));
    for (const box of all("input")) await time("Keystroke", () => type(box));
    await time("Check", () => all("check")[0].click());
    await time("Show solution", () => all("show-solution")[0].click());
  }
  return times;
}

/** Medians, as rows of `{work, milliseconds}`. */
export async function measure() {
  const [browser, origin] = await Promise.all([launchBrowser(), serveSite({ "/quiz.html": PAGE })]);
  try {
    const rows = [];
    for (const [name, size] of [
      ["one question", [1, 1]],
      ["100 questions", [1, 100]],
      ["50 quizzes on a page", [50, 1]],
    ]) {
      const page = await browser.newPage();
      await page.goto(`${origin}/quiz.html`);
      await page.getByRole("button", { name: "Check" }).waitFor();
      for (const [action, times] of Object.entries(await page.evaluate(timeActions, size))) {
        rows.push({ work: `${action}, ${name}`, milliseconds: median(times) });
      }
      await page.close();
    }
    return rows;
  } finally {
    await browser.close();
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) console.table(await measure());
