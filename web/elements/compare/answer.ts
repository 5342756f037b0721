import { html, nothing, type TemplateResult } from "lit";
import type { CompareResult } from "../../engine/api";
import { segmented } from "../shared/fields";
import type { NumberStyle } from "../shared/number";
import { comparisonTable, copyButtons, resultNotes } from "./table";

/** The table with its notes, the choice of fractions or decimals, and the copy buttons. */
export function answer(
  result: CompareResult,
  style: NumberStyle,
  onStyle: (style: NumberStyle) => void,
): TemplateResult {
  const styles = { fraction: "Fractions", decimal: "Decimals" };
  return html`${comparisonTable(result, { style })}
    <div class="row spread">
      ${result.arithmetic === "exact" ? segmented("Show numbers as", styles, style, onStyle) : nothing}
      ${copyButtons(result, style)}
    </div>
    ${resultNotes(result)}`;
}

/** Fades results that no longer match the input, and takes them out of reach. */
export function current(stale: boolean, content: unknown): TemplateResult {
  return html`<div class="stack ${stale ? "stale" : ""}" ?inert=${stale}>${content}</div>`;
}
