import { html, nothing, type PropertyDeclarations, type PropertyValues, unsafeCSS } from "lit";
import type { CompareRequest } from "../../engine/api";
import type { Engine } from "../../engine/client";
import { renderTable } from "../shared/blocks";
import { define, emit } from "../shared/define";
import type { NumberStyle } from "../shared/number";
import { AttributeError, PROBLEM_ATTRIBUTES, readConvention, readDesign } from "../shared/problem-attributes";
import { Widget } from "../shared/widget";
import { answer, current } from "./answer";
import styles from "./compare.css?inline";
import { announcement, type Comparison, compare } from "./comparison";
import { objectivesOf } from "./objective";
import "./pictures";
import { lambdaControl } from "./slider";
import "./steps";

const ATTRIBUTES = [...PROBLEM_ATTRIBUTES, "lambda", "ridge-lambda", "lasso-lambda", "l1-ratio"];

function readRequest(element: Element): CompareRequest {
  const text = (name: string) => element.getAttribute(name) ?? undefined;
  const [shared, ridge = shared, lasso = shared] = ["lambda", "ridge-lambda", "lasso-lambda"].map(text);
  if (ridge === undefined || lasso === undefined) {
    throw new AttributeError("lambda: give lambda, or both ridge-lambda and lasso-lambda.");
  }
  return {
    op: "compare",
    design: readDesign(element),
    convention: readConvention(element),
    lambda: ridge === shared && lasso === shared ? lasso : { ridge, lasso, elasticNet: shared },
    l1Ratio: text("l1-ratio"),
  };
}

/**
 * `<shrink-compare>`: least squares, ridge and the lasso for the problem in its attributes, with a slider.
 *
 * @fires shrink-change - After each new answer, with `{request, result}`.
 * @fires shrink-error - When the problem cannot be solved, with `{message}`.
 * @csspart frame, objective, slider, table, chart, steps
 */
export class ShrinkCompare extends Widget {
  static override properties: PropertyDeclarations = {
    problem: { attribute: false },
    numbers: {},
    steps: {},
    charts: {},
  };
  static override styles = [Widget.styles, unsafeCSS(styles)];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit must see this class, to list its properties' attributes.
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  /** The problem as a request, in place of the attributes. */
  declare problem?: Omit<CompareRequest, "op">;
  declare numbers?: NumberStyle;
  /** "open" or "none". The default is a closed section. */
  declare steps?: string;
  /** "none" leaves the charts out. */
  declare charts?: string;

  #comparison?: Comparison;
  #authoringFault = "";
  #unread = true;
  #learnerActed = false;
  #stepsOpen = false;

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.#unread ||= ATTRIBUTES.includes(name);
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { engine } = this.starter;
    this.#unread ||= changed.has("problem");
    if (changed.has("steps")) this.#stepsOpen = this.steps === "open";
    if (!engine || !this.#unread) return;
    this.#unread = false;
    this.#learnerActed = false;
    try {
      this.#comparison = compare(
        engine,
        this.problem ? { ...this.problem, op: "compare" } : readRequest(this),
      );
      const { path, message } = this.#comparison.error ?? {};
      this.#authoringFault = message
        ? `${path?.replace(/^\/(design\/)?/, "").split("/")[0] || "problem"}: ${message}`
        : "";
    } catch (error) {
      if (!(error instanceof AttributeError)) throw error;
      this.#authoringFault = error.message;
    }
    // A listener may set attributes, and a change made during an update would be lost.
    this.updateComplete.then(() => this.#report());
  }

  #report(): void {
    const { error, solved } = this.#comparison ?? {};
    const message = this.#authoringFault || error?.message;
    if (message) emit(this, "shrink-error", { message });
    else emit(this, "shrink-change", { request: solved?.request, result: solved?.result });
  }

  protected renderContent(engine: Engine): unknown {
    const comparison = this.#comparison;
    if (this.#authoringFault || !comparison?.solved) {
      return html`<p class="notice bad">This calculator is set up wrongly. ${this.#authoringFault}</p>`;
    }
    const { request, solved, error } = comparison;
    const { result } = solved;
    const onLambda = (lambda: CompareRequest["lambda"], sliding: boolean) => {
      this.#comparison = compare(engine, { ...request, lambda }, comparison, sliding);
      this.#learnerActed = true;
      this.requestUpdate();
      this.#report();
    };
    const onStyle = (style: NumberStyle) => {
      this.numbers = style;
    };
    const onToggle = (event: Event) => {
      this.#stepsOpen = (event.target as HTMLDetailsElement).open;
      this.requestUpdate();
    };
    const working = () => html`<div class="stack">
      <shrink-steps .blocks=${result.steps}></shrink-steps>${result.differences && renderTable(result.differences)}
    </div>`;
    const steps = html`<details part="steps" .open=${this.#stepsOpen} @toggle=${onToggle}>
      <summary>Worked steps</summary>${this.#stepsOpen ? working() : nothing}
    </details>`;
    return html`<div class="stack">
      ${objectivesOf(result)}
      ${lambdaControl(comparison, onLambda)}
      ${error && !error.path.startsWith("/lambda") ? html`<p class="notice bad">${error.message}</p>` : nothing}
      ${current(Boolean(error), [
        answer(result, this.numbers === "decimal" ? "decimal" : "fraction", onStyle),
        this.charts === "none" ? nothing : html`<shrink-pictures .solved=${solved}></shrink-pictures>`,
        this.steps === "none" ? nothing : steps,
      ])}
      <p class="visually-hidden" role="status">${this.#learnerActed ? announcement(comparison) : ""}</p>
    </div>`;
  }
}

define("shrink-compare", ShrinkCompare);
