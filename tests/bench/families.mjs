// Times generating and grading for every family, in milliseconds. Run `npm run build` first.
import { createEngine } from "../../lib/index.js";

const SEEDS = 200;
const engine = await createEngine();

function timed(times, request) {
  const start = performance.now();
  const { result } = engine.call(request);
  times.push(performance.now() - start);
  return result;
}

const quantile = (times, share) =>
  Number(times.sort((a, b) => a - b)[Math.floor(times.length * share)].toFixed(2));

const rows = {};
for (const { id: family, formats } of engine.call({ op: "families" }).result.families) {
  const [generate, grade] = [[], []];
  for (let seed = 0; seed < SEEDS; seed++) {
    const id = { family, seed, format: formats[seed % formats.length] };
    const { parts } = timed(generate, { op: "exercise", ...id });
    const answers = Object.fromEntries(parts.map((part) => [part.id, part.choices ? "A" : "0.123"]));
    timed(grade, { op: "grade", ...id, answers });
  }
  rows[family] = {
    "generate, median": quantile(generate, 0.5),
    "generate, 95%": quantile(generate, 0.95),
    "grade, median": quantile(grade, 0.5),
    "grade, 95%": quantile(grade, 0.95),
  };
}
console.table(rows);
