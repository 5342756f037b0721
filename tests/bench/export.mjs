import { createEngine } from "../../lib/index.js";
import { exportQuiz, quizOf } from "../support/exports.mjs";

/** Times exports of 1,000 variants, from the quiz to the finished bytes. */
export async function measure() {
  const engine = await createEngine();
  const rows = [];
  for (const family of ["orthogonal-comparison", "any"]) {
    for (const format of ["moodle", "canvas", "worksheet"]) {
      const start = performance.now();
      await exportQuiz(engine, quizOf({ family }), format, { variants: 1000 });
      rows.push({
        work: `Export 1,000 variants of ${family}: ${format}`,
        milliseconds: performance.now() - start,
      });
    }
  }
  return rows;
}
