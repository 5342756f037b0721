// Times the data view and the command line. Run alone with: node tests/bench/data.mjs
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/shell.mjs";
import { DESKTOP, launchBrowser, serveSite } from "../support/browser.mjs";
import { gaussianDesign } from "../support/random.mjs";
import { csv, xlsx } from "../unit/table-files.mjs";
import { timeInputs } from "./page.mjs";
import { median, medianMs } from "./timing.mjs";

function table(n, p, digits) {
  const { columns, y } = gaussianDesign({ n, p });
  const row = (_, i) => [...columns, y].map((column) => Number(column[i].toPrecision(digits)));
  return [[...columns.map((_, j) => `x${j + 1}`), "y"], ...Array.from(y, row)];
}

/** Runs in the page. Drops the file, and times it until the table has been painted. */
async function timeDrop(input) {
  // Only tasks of 50 ms or more are reported, so a shorter longest task counts as 50.
  let longest = 50;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" });
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(input.files[0]);
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  while (!document.querySelector("data-results .comparison")) {
    const fault = document.querySelector("data-view [role=alert]");
    if (fault) throw new Error(fault.textContent);
    await frame();
  }
  const total = performance.now() - start;
  // The rest of the results are drawn in the frames that follow.
  for (let k = 0; k < 20; k++) await frame();
  return { total, longest };
}

async function timePage(browser, origin, path, runs) {
  const drops = [];
  let slider;
  for (let run = 1; run <= runs; run++) {
    const page = await browser.newPage({ viewport: DESKTOP });
    await page.goto(`${origin}/#/data`);
    await page.waitForSelector(".drop-zone");
    const input = await page.evaluateHandle(() =>
      Object.assign(document.createElement("input"), { type: "file" }),
    );
    await input.setInputFiles(path);
    drops.push(await input.evaluate(timeDrop));
    if (run === runs) {
      await page.locator("data-results .paths").scrollIntoViewIfNeeded();
      const stops = Array.from({ length: 21 }, (_, i) => String(20 + 3 * i));
      slider = median(await page.evaluate(timeInputs, ["data-results .lasso [type=range]", stops]));
    }
    await page.close();
  }
  return {
    total: median(drops.map(({ total }) => total)),
    longest: median(drops.map(({ longest }) => longest)),
    slider,
  };
}

const timeCommand = (args, input) =>
  medianMs(() =>
    execFileSync(process.execPath, args, { cwd: root, input, stdio: ["pipe", "ignore", "inherit"] }),
  );

function commandRows(save) {
  const [names, ...rows] = table(10_000, 100, 6);
  const fit = (path, lambda) => [
    "lib/cli.js",
    "fit",
    path,
    "--response=y",
    "--convention=glmnet",
    `--lambda=${lambda}`,
  ];
  const request = '{"op": "compare", "design": {"xtx": [9], "xty": [6]}, "convention": "half", "lambda": 4}';
  return [
    ["Node's own start, for comparison", timeCommand(["-e", ""])],
    ["shrinklab call, start to answer", timeCommand(["lib/cli.js", "call"], request)],
    ["shrinklab fit, diabetes, cross-validated", timeCommand(fit("web/data/samples/diabetes.csv", "min"))],
    [
      "shrinklab fit, 100,000 × 100 CSV",
      timeCommand(fit(save("big.csv", csv([names]) + csv(rows).repeat(10)), 0.1)),
    ],
  ].map(([work, milliseconds]) => ({ work, milliseconds }));
}

/** Medians, as rows of `{work, milliseconds, target}`. */
export async function measure() {
  const folder = mkdtempSync(join(tmpdir(), "shrinklab-"));
  const save = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const [browser, origin] = await Promise.all([launchBrowser(), serveSite()]);
  try {
    const rows = [];
    const [drop, task] = ["drop to cross-validated table", "longest main-thread task (50 means at most 50)"];
    const add = (work, milliseconds, target) => rows.push({ work, milliseconds, ...(target && { target }) });
    for (const digits of [6, 15]) {
      const name = `10,000 × 100 CSV of ${digits} digits`;
      const times = await timePage(browser, origin, save("tall.csv", csv(table(10_000, 100, digits))), 3);
      add(`${name}, ${drop}`, times.total, 1000);
      add(`${name}, ${task}`, times.longest, 100);
      if (digits === 6) add("Slider to repainted table and charts, 10,000 × 100", times.slider, 16);
    }
    const wide = await timePage(browser, origin, save("wide.csv", csv(table(100, 5000, 6))), 3);
    add(`100 × 5,000 CSV, ${drop}`, wide.total);
    add(`100 × 5,000 CSV, ${task}`, wide.longest);
    add("Slider to repainted table and charts, 100 × 5,000", wide.slider);
    const book = await timePage(browser, origin, save("tall.xlsx", xlsx({ Data: table(10_000, 100, 6) })), 1);
    add(`10,000 × 100 xlsx, ${drop}`, book.total);
    return [...rows, ...commandRows(save)];
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) console.table(await measure());
