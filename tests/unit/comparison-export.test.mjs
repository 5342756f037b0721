import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { result } from "../support/engine.mjs";
import { importSource } from "../support/source.mjs";

const { toCsv, toLatex, toMarkdown } = await importSource("web/elements/compare/export.ts");
const { formatLambda, formatNumber } = await importSource("web/elements/shared/number.ts");

const named = (name) =>
  result({ op: "compare", design: { xtx: [9], xty: [-6], names: [name] }, convention: "half", lambda: 4 });

test("each format holds the three estimates", () => {
  assert.match(toMarkdown(named("a")), /^\| a \| -2\/3 \| -6\/13 \| -2\/9 \|$/m);
  assert.match(toMarkdown(named("a"), "decimal"), /^\| a \| -0.6667 \| -0.4615 \| -0.2222 \|$/m);
  assert.ok(
    toLatex(named("a")).includes(String.raw`a & $-\frac{2}{3}$ & $-\frac{6}{13}$ & $-\frac{2}{9}$ \\`),
  );
  assert.deepEqual(Papa.parse(toCsv(named("a")), { dynamicTyping: true }).data[1], [
    "a",
    -2 / 3,
    -6 / 13,
    -2 / 9,
  ]);
});

test("a name stays text in Markdown", () => {
  const row = toMarkdown(named("<b>|[a](b) $x$ *_`\\")).split("\n")[2];
  assert.ok(row.startsWith("| &#60;b&#62;\\|\\[a\\](b) &#36;x&#36; \\*\\_\\`&#92; | "), row);
});

test("a name stays text in LaTeX", () => {
  const row = toLatex(named(String.raw`[1] \input{x} 5% a_b & $^~#`)).split("\n")[4];
  const escaped = String.raw`{[}1] \textbackslash{}input\{x\} 5\% a\_b \& \$\textasciicircum{}\textasciitilde{}\# & `;
  assert.ok(row.startsWith(escaped), row);
});

test("a name stays text in a spreadsheet", () => {
  const cell = (name) => Papa.parse(toCsv(named(name)), { delimiter: "," }).data[1][0];
  for (const name of ["=1+1", "+a", "-a", "@SUM(A1)", '=T("a,b")']) assert.equal(cell(name), `'${name}`);
  assert.equal(cell('a,"b"'), 'a,"b"');
});

test("only a true zero prints as 0", () => {
  assert.deepEqual(
    [0, -0, 1e-9, -0.00012345, 12.345678, 12345.678912, 24200699.55].map((x) => formatNumber(x)),
    ["0", "0", "1e−9", "−0.0001234", "12.3457", "12345.68", "24200700"],
  );
  assert.equal(formatNumber(0.5, "100000001/200000003"), "0.5");
  assert.deepEqual([formatLambda(0.7, "7/10"), formatLambda(2 / 3, "2/3")], ["0.7", "2/3"]);
});
