import { html, nothing, type TemplateResult } from "lit";
import { current } from "../../elements/compare/answer";
import type { Solved } from "../../elements/compare/comparison";
import "../../elements/compare/steps";
import { renderTable } from "../../elements/shared/blocks";
import type { NumberStyle } from "../../elements/shared/number";
import type { Engine } from "../../engine/client";
import { conversions } from "./conversions";
import "./tools/panel";

/** The cards that follow the estimates. */
export function explanation(
  engine: Engine,
  solved: Solved,
  style: NumberStyle,
  stale: boolean,
): TemplateResult {
  const { steps, differences } = solved.result;
  const card = (name: string, title: string, content: unknown) =>
    html`<section class="card stack ${name}" aria-label=${title}><h2>${title}</h2>${current(stale, content)}</section>`;
  return html`${card("conversions", "The same fit elsewhere", conversions(engine, solved, style))}
    <div class="explanation">
      ${card("working", "Worked steps", html`<shrink-steps .blocks=${steps}></shrink-steps>`)}
      <div class="stack">
        ${differences ? card("differences", "How they differ", renderTable(differences)) : nothing}
        ${card(
          "further",
          "Go further",
          html`<calculator-tools .engine=${engine} .solved=${solved} .numbers=${style}></calculator-tools>`,
        )}
      </div>
    </div>`;
}
