import { html, nothing, type TemplateResult } from "lit";
import { scrollable } from "../../elements/shared/scroll";
import type { Analysis } from "./study";

function cell(value: number): TemplateResult {
  const text = value.toFixed(2).replace("-0.00", "0.00").replace("-", "−");
  const strength = Math.min(Math.floor(Math.abs(value) * 5), 4);
  return html`<td class="${value < 0 ? "negative" : ""} strength${strength}">${text}</td>`;
}

/** The lower triangle. Its last row is the response. */
export function correlationTable({ correlations: { names, values }, ranking }: Analysis): TemplateResult {
  const predictors = names.slice(0, -1);
  const row = (name: string, i: number) =>
    html`<tr><th scope="row">${name}</th>${predictors.map((_, j) => (j < i ? cell(values[i]?.[j] ?? 0) : html`<td></td>`))}</tr>`;
  return html`${
    predictors.length < ranking.length
      ? html`<p class="muted small">Of the first ${predictors.length} predictors to enter the lasso, and the response.</p>`
      : nothing
  }
    ${scrollable(html`<table class="correlations" aria-label="Correlations">
      <thead><tr><td></td>${predictors.map((name) => html`<th scope="col"><span>${name}</span></th>`)}</tr></thead>
      <tbody>${names.map(row).slice(1)}</tbody>
    </table>`)}`;
}
