import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { count } from "../../data/wording";
import { comparisonTable, copyButtons, resultNotes } from "../../elements/compare/table";
import { define } from "../../elements/shared/define";
import { checkbox } from "../../elements/shared/fields";
import { LightElement } from "../../elements/shared/light-element";
import { calculatorHash } from "../../elements/shared/link";
import { chartLines, contourCharts, errorCharts, type Lines, pathCharts } from "./charts";
import "./code-panel";
import { correlationTable } from "./correlations";
import { downloadButtons } from "./downloads";
import { choiceTable, lambdaControls } from "./lambda-controls";
import type { DataWorker } from "./session";
import { type Analysis, byMethod, type Study } from "./study";
import { Tuning } from "./tuning";

/** The table shows this many predictors at a time, so that it can follow the slider. */
const PAGE = 25;

const card = (title: string, content: unknown, classes = "") =>
  html`<section class="card stack ${classes}" aria-label=${title}><h2>${title}</h2>${content}</section>`;

/** `<data-results .outcome=${…} .worker=${…}>`: everything that follows from one analysis. */
class Results extends LightElement {
  static override properties = {
    outcome: { attribute: false },
    worker: { attribute: false },
    unsaved: { attribute: false },
    page: { state: true },
    bothScales: { state: true },
  };

  declare outcome: { study: Study; analysis: Analysis };
  declare worker: DataWorker;
  declare unsaved: boolean;
  declare private page: number;
  declare private bothScales: boolean;
  #tuning!: Tuning;
  #lines!: Lines;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("outcome")) return;
    const { study, analysis } = this.outcome;
    this.#tuning?.close();
    this.#tuning = new Tuning(this, this.worker, study, analysis);
    this.#lines = chartLines(analysis);
    this.page = 0;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#tuning?.close();
  }

  #pager(total: number): unknown {
    if (total <= PAGE) return nothing;
    const [from, to] = [this.page * PAGE, Math.min((this.page + 1) * PAGE, total)];
    const turn = (label: string, step: number, possible: boolean) => {
      const onClick = () => {
        if (possible) this.page += step;
      };
      return html`<button type="button" class="small" aria-disabled=${!possible} @click=${onClick}>${label}</button>`;
    };
    return html`<div class="row spread">
      <p class="muted small">${from + 1} to ${to} of ${count(total, "predictor")}, as they enter the lasso</p>
      <div class="row no-print">${turn("Previous", -1, from > 0)}${turn("Next", 1, to < total)}</div>
    </div>`;
  }

  #comparison(): TemplateResult {
    const { result, fitted, fault, analysis, study } = this.#tuning;
    const { ranking, small } = analysis;
    const predictors =
      ranking.length > PAGE ? ranking.slice(this.page * PAGE, (this.page + 1) * PAGE) : undefined;
    const shown = this.bothScales ? result : { ...result, ols: { ...result.ols, standardized: undefined } };
    const lambda = byMethod((method) => this.#tuning.typed[method] ?? result[method].lambda ?? 0);
    const link =
      small && calculatorHash({ op: "compare", design: small, convention: study.convention, lambda });
    const onScales = (on: boolean) => {
      this.bothScales = on;
    };
    return html`<div class="stack ${fault ? "stale" : ""}" ?inert=${Boolean(fault)}>
        ${this.#pager(ranking.length)}
        ${comparisonTable(shown, { style: "decimal", predictors })}
        ${resultNotes(result)}
        ${
          result.ols.standardized
            ? html`<p class="muted small">The penalty applies to the standardised predictors. The coefficients and their sums are on the original scale.</p>
              <div class="small no-print">${checkbox("Also show the standardised coefficients", this.bothScales, onScales)}</div>`
            : nothing
        }
        <div ?inert=${!fitted}>${copyButtons(result, "decimal")}</div>
        ${link ? html`<p class="small no-print"><a href=${link}>Open this fit in the calculator</a> for the worked steps.</p>` : nothing}
      </div>`;
  }

  protected override render(): unknown {
    const tuning = this.#tuning;
    const { analysis, study, fitted, contours, result } = tuning;
    const method = analysis.folds === result.n ? "Leave-one-out" : `${analysis.folds}-fold`;
    const choices = guard([analysis], () => choiceTable(tuning));
    const code = html`<data-code .code=${fitted?.code} .file=${study.file} .unsaved=${this.unsaved}></data-code>`;
    return html`<div class="tuned">
        ${lambdaControls(tuning)}
        <div class="results">
          ${card("Coefficients", this.#comparison())}
          <div class="stack">
            ${contours ? card("RSS contours and the constraint", contourCharts(tuning)) : nothing}
            ${card(`${method} cross-validation`, html`${errorCharts(tuning, this.#lines)}${choices}`, "choices")}
            ${card("Paths", pathCharts(tuning, this.#lines), "paths")}
          </div>
        </div>
      </div>
      ${card(
        "Correlations",
        guard([analysis], () => correlationTable(analysis)),
      )}
      ${card("The same fit in R or Python", code, "no-print")}
      ${card("Downloads", downloadButtons(tuning), "no-print")}`;
  }
}

define("data-results", Results);
