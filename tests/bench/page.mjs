// Times the calculator in Chromium. Run alone with: node tests/bench/page.mjs
import { pathToFileURL } from "node:url";
import { DESKTOP, launchBrowser, serveSite } from "../support/browser.mjs";
import { median } from "./timing.mjs";

const WIDGET_PAGE = `<!doctype html><title>Notes</title><script src="shrinklab.js" defer></script>
  <shrink-compare xtx="4 4 4" xty="12 -7 2" lambda="3" convention="half"></shrink-compare>`;

/** Runs in the page before its scripts. Gives the time from the script's request to the table's first paint. */
function watchForTable() {
  globalThis.tablePainted = new Promise((resolve) => {
    const look = () => {
      const scope = document.querySelector("shrink-compare")?.shadowRoot ?? document;
      if (!scope.querySelector(".comparison")) return requestAnimationFrame(look);
      const script = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".js"));
      setTimeout(() => resolve(performance.now() - script.startTime));
    };
    look();
  });
}

/** Runs in the page. Each input is sent as a frame begins, and timed until that frame has been painted. */
export async function timeInputs([selector, values]) {
  const input = document.querySelector(selector);
  const times = [];
  for (const value of values) {
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 120));
    const start = performance.now();
    input.value = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => scheduler.postTask(resolve, { priority: "user-blocking" }));
    times.push(performance.now() - start);
  }
  return times;
}

/** A new context has an empty cache, so nothing is compiled ahead. */
async function coldStart(browser, url) {
  const times = [];
  for (let run = 0; run < 7; run++) {
    const page = await browser.newPage({ viewport: DESKTOP });
    // The new tab's processes finish starting first, or they would share the cores with the page.
    await page.goto(new URL("/blank.html", url).href);
    await page.waitForTimeout(1000);
    await page.addInitScript(watchForTable);
    await page.goto(url);
    times.push(await page.evaluate(() => globalThis.tablePainted));
    await page.close();
  }
  return median(times);
}

/** Medians, as rows of `{work, milliseconds, target}`. */
export async function measure() {
  const [browser, origin] = await Promise.all([
    launchBrowser(),
    serveSite({ "/widget.html": WIDGET_PAGE, "/blank.html": "<!doctype html><p>Notes" }),
  ]);
  try {
    const rows = [
      {
        work: "Cold start, <shrink-compare>",
        milliseconds: await coldStart(browser, `${origin}/widget.html`),
        target: 150,
      },
      {
        work: "Cold start, the calculator page",
        milliseconds: await coldStart(browser, origin),
        target: 150,
      },
    ];
    const page = await browser.newPage({ viewport: DESKTOP });
    await page.goto(origin);
    const values = Array.from({ length: 21 }, (_, i) => String(i + 5));
    for (const [design, example] of [
      ["orthogonal", "Kept, shrunk and dropped"],
      ["correlated", "Two correlated predictors"],
    ]) {
      for (const [action, selector] of [
        ["Slider", "[type=range]"],
        ["Keystroke", ".grid tbody td input"],
      ]) {
        await page.getByLabel("Example").selectOption(example);
        const milliseconds = median(await page.evaluate(timeInputs, [selector, values]));
        rows.push({
          work: `${action} to repainted table and charts, ${design} exercise`,
          milliseconds,
          target: 16,
        });
      }
    }
    return rows;
  } finally {
    await browser.close();
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) console.table(await measure());
