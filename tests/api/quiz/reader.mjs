// Reads a question as a student does: from its displayed text, tables and formulas, and from nothing else.
import assert from "node:assert/strict";

export const NUMBER = String.raw`(−?\d+(?:\.\d+)?(?:/\d+)?)`;

export function number(text) {
  const [top, bottom = 1] = text.replace("−", "-").split("/").map(Number);
  assert.ok(Number.isFinite(top), `not a number: ${text}`);
  return top / bottom;
}

/** The number that follows a pattern in a text, or undefined. */
export function after(text, pattern) {
  const found = text.match(new RegExp(pattern + NUMBER));
  return found ? number(found[1]) : undefined;
}

/** A typeset objective as a function from λ, α and n to its multipliers of RSS, Σ|β| and Σβ². */
function readObjective(tex) {
  const tokens = tex
    .replaceAll(/\\frac\{([^}]*)\}\{([^}]*)\}/g, "(($1)/($2))")
    .replace(/\\mathrm\{RSS\}/, "R")
    .replace(/\\sum_j \|\\beta_j\|/, "S")
    .replace(/\\sum_j \\beta_j\^2/, "Q")
    .replaceAll("\\lambda", "l")
    .replaceAll("\\alpha", "a")
    .replaceAll(/\\,|\s/g, "");
  assert.match(tokens, /^[RSQlan\d()+/-]+$/);
  const value = new Function("R,S,Q,l,a,n", `return ${tokens.replaceAll(/([lan\d)])(?=[RSQlan(])/g, "$1*")}`);
  return (lambda, n = 1, alpha = 0) => ({
    rss: value(1, 0, 0, lambda, alpha, n),
    sizes: value(0, 1, 0, lambda, alpha, n),
    squares: value(0, 0, 1, lambda, alpha, n),
  });
}

export function read(question) {
  const text = question.prompt.map((block) => block.text ?? "").join("\n");
  const formulas = question.prompt.flatMap((block) => block.tex ?? []);
  const table = question.prompt.find((block) => block.table)?.table;
  const objectives = { ridge: [], lasso: [], elasticNet: [] };
  for (const tex of formulas.filter((line) => line.includes("\\lambda"))) {
    const [sizes, squares] = [tex.includes("|"), tex.includes("^2")];
    objectives[sizes && squares ? "elasticNet" : sizes ? "lasso" : "ridge"].push(readObjective(tex));
  }
  return {
    text,
    formulas,
    table,
    objectives,
    plot: question.prompt.find((block) => block.plot)?.plot,
    lambda: after(text, "λ = "),
    alpha: after(text, "α = "),
    n: after(text, String.raw`\bn = `),
    label: (id) => question.parts.find((part) => part.id === id)?.label ?? "",
    column(head) {
      const j = table.head.indexOf(head);
      return j < 0 ? undefined : table.rows.map((row) => number(row[j]));
    },
  };
}
