import { html, type TemplateResult } from "lit";
import { csvText, toCsv } from "../../elements/compare/export";
import { download } from "../../elements/shared/download";
import { responseJson } from "../../engine/json";
import { type Analysis, METHODS } from "./study";
import type { Tuning } from "./tuning";

const csv = (rows: unknown[][]) => rows.map((cells) => `${cells.join(",")}\r\n`).join("");

function pathsCsv({ paths, cv, tuned }: Analysis): string {
  const head = [
    "method",
    "lambda",
    "cv_error",
    "cv_standard_error",
    "df",
    "(Intercept)",
    ...tuned.result.names.map(csvText),
  ];
  const rows = METHODS.flatMap((method) => {
    const { lambdas, coefficients, df, intercepts } = paths[method];
    const { error, standardError } = cv[method];
    return coefficients.map((values, k) => [
      method,
      lambdas[k],
      error[k],
      standardError[k],
      df[k],
      intercepts?.[k],
      values.join(),
    ]);
  });
  return csv([head, ...rows]);
}

function correlationsCsv({ correlations: { names, values } }: Analysis): string {
  return csv([
    ["", ...names.map(csvText)],
    ...names.map((name, i) => [csvText(name), ...Array.from(values[i] ?? [])]),
  ]);
}

export function downloadButtons({ analysis, fitted }: Tuning): TemplateResult {
  // The byte-order mark makes Excel read names as UTF-8.
  const saveCsv = (name: string, text: string) => download(`${name}.csv`, `\ufeff${text}`, "text/csv");
  const button = (label: string, save?: () => void) =>
    html`<button type="button" class="small" ?disabled=${!save} @click=${save}>${label}</button>`;
  return html`<div class="row">
    ${button("Table (CSV)", fitted && (() => saveCsv("coefficients", toCsv(fitted.result))))}
    ${button("Paths and errors (CSV)", () => saveCsv("paths", pathsCsv(analysis)))}
    ${button("Correlations (CSV)", () => saveCsv("correlations", correlationsCsv(analysis)))}
    ${button("Full result (JSON)", fitted && (() => download("fit.json", responseJson({ ok: true, result: fitted.result }), "application/json")))}
  </div>`;
}
