// `npm run bench [-- PART...]` prints Markdown tables. The parts are the keys of `parts` below.
import { cpus } from "node:os";
import { measureMemory } from "./engine.mjs";
import { label, measureShape, OTHER_SHAPES, SHAPES } from "./solvers.mjs";

const rounded = (value) =>
  Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString("en", { maximumFractionDigits: 4 });

function printTable(title, head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

function printWork(work, rows, shapes) {
  const solvers = [...new Set(rows.map((row) => row.solver))];
  const [, ...peers] = solvers;
  const find = (shape, solver) => rows.find((row) => row.shape === shape && row.solver === solver);
  const ratio = (shape, peer) => find(shape, peer).milliseconds / find(shape, "Shrinklab").milliseconds;
  const cells = (shape) =>
    solvers.map(
      (solver, i) =>
        `${rounded(find(shape, solver).milliseconds)}${i ? ` (${rounded(ratio(shape, solver))}×)` : ""}`,
    );
  const worstKkt = solvers.map((solver) => {
    const residuals = rows.filter((row) => row.solver === solver).map((row) => row.kkt);
    return residuals.includes(undefined) ? "" : Math.max(...residuals).toExponential(0);
  });
  printTable(
    `${work}: ms, and times slower than Shrinklab`,
    ["n × p", ...solvers],
    [...shapes.map((shape) => [label(shape), ...cells(shape)]), ["worst KKT residual", ...worstKkt]],
  );
  const fair = peers.filter((peer) => !peer.includes("prepared"));
  for (const [name, among] of [
    ["", fair],
    ...(fair.length < peers.length ? [[", prepared data included", peers]] : []),
  ]) {
    const mean = (some) => {
      const logs = some.map((shape) => Math.log(Math.min(...among.map((peer) => ratio(shape, peer)))));
      return rounded(Math.exp(logs.reduce((a, b) => a + b) / logs.length));
    };
    console.log(
      `\nGeometric mean against the fastest peer${name}: ${mean(SHAPES)}× on the first five, ${mean(shapes)}× on all.`,
    );
  }
}

async function solvers() {
  const shapes = [...SHAPES, ...OTHER_SHAPES];
  const rows = [];
  for (const shape of shapes) {
    console.error(`Timing ${label(shape)}`);
    rows.push(...(await measureShape(shape)));
  }
  for (const work of new Set(rows.map((row) => row.work))) {
    printWork(
      work,
      rows.filter((row) => row.work === work),
      shapes,
    );
  }
}

function printTargets(title, unit, rows, key) {
  const verdict = (row) =>
    row.target === undefined ? "" : `${rounded(row.target)}${row[key] > row.target ? ", MISSED" : ""}`;
  printTable(
    title,
    ["Work", unit, "Target"],
    rows.map((row) => [row.work, rounded(row[key]), verdict(row)]),
  );
}

const timings = (name) => async () =>
  printTargets(name, "ms", await (await import(`./${name}.mjs`)).measure(), "milliseconds");

const parts = {
  solvers,
  engine: timings("engine"),
  page: timings("page"),
  quiz: timings("quiz"),
  data: timings("data"),
  export: timings("export"),
  memory: async () => printTargets("memory", "MB", await measureMemory(), "megabytes"),
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!wanted.every((name) => name in parts)) throw new Error(`The parts are ${Object.keys(parts).join(", ")}`);
console.log(`${cpus()[0].model}, Node ${process.version}`);
for (const name of wanted) await parts[name]();
