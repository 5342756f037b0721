import { html, nothing, type PropertyValues } from "lit";
import { renderField, spokenMarks } from "../../elements/quiz/answer-field";
import "../../elements/quiz/answer-field.css";
import { define } from "../../elements/shared/define";
import { EngineController } from "../../elements/shared/engine-controller";
import { field, menu } from "../../elements/shared/fields";
import { LightElement } from "../../elements/shared/light-element";
import type { CompareRequest, Design, MarkedPart, Method, Part } from "../../engine/api";
import type { Engine } from "../../engine/client";

const DECIMALS = Object.fromEntries([1, 2, 3, 4, 5, 6].map((places) => [places, `${places}`]));

function partsOf(design: Design): Part[] {
  const { length } = "columns" in design ? design.columns : "scores" in design ? design.scores : design.xtx;
  return Array.from({ length }, (_, j) => ({
    id: `check-${j}`,
    label: `Coefficient of ${design.names?.[j] || `x${j + 1}`}`,
  }));
}

/** `<check-answer .problem=${request}>`: marks the learner's own coefficients, and names the mistake. */
class CheckAnswer extends LightElement {
  static override properties = { problem: { attribute: false } };

  /** Nothing, while the calculator's input is not valid. */
  declare problem?: CompareRequest;
  readonly #starter = new EngineController(this);
  readonly #answers: Record<Method, string[]> = { lasso: [], ridge: [], elasticNet: [] };
  #method: Method = "lasso";
  #decimals = 3;
  #marks: (MarkedPart | undefined)[] = [];
  #fault = "";
  #speech = "";

  protected override willUpdate(changes: PropertyValues): void {
    if (JSON.stringify(this.problem) === JSON.stringify(changes.get("problem")) || !changes.has("problem"))
      return;
    this.#clear();
    if (this.problem && this.problem.l1Ratio === undefined && this.#method === "elasticNet")
      this.#method = "lasso";
  }

  /** Marks go as soon as what they marked has changed. */
  #clear(): void {
    [this.#marks, this.#fault, this.#speech] = [[], "", ""];
    this.requestUpdate();
  }

  #check(engine: Engine, { design, convention, lambda, l1Ratio }: CompareRequest, parts: Part[]): void {
    const method = this.#method;
    const answers = parts.map((_, j) => this.#answers[method][j]?.trim() ?? "");
    const response = engine.call({
      op: "check",
      design,
      convention,
      method,
      lambda: typeof lambda === "object" ? (lambda[method] ?? lambda.lasso) : lambda,
      l1Ratio: method === "elasticNet" ? l1Ratio : undefined,
      answers,
      decimals: this.#decimals,
    });
    this.#clear();
    if (!response.ok) this.#fault = response.error.message;
    else if (!answers.some(Boolean)) this.#fault = "Type at least one coefficient first.";
    else this.#marks = response.result.parts.map((mark, j) => (answers[j] ? mark : undefined));
    this.#speech = this.#fault || spokenMarks(parts, this.#marks);
  }

  #renderForm(engine: Engine, problem: CompareRequest): unknown {
    const parts = partsOf(problem.design);
    const answers = this.#answers[this.#method];
    const check = () => this.#check(engine, problem, parts);
    const box = (part: Part, j: number) =>
      renderField({
        id: part.id,
        part,
        value: answers[j] ?? "",
        mark: this.#marks[j],
        onEnter: check,
        onInput: (text) => {
          answers[j] = text;
          this.#marks[j] = undefined;
          this.requestUpdate();
        },
      });
    const methods = {
      lasso: "Lasso",
      ridge: "Ridge",
      ...(problem.l1Ratio !== undefined && { elasticNet: "Elastic net" }),
    };
    const setMethod = (method: Method) => {
      this.#method = method;
      this.#clear();
    };
    const setDecimals = (places: string) => {
      this.#decimals = Number(places);
      this.#clear();
    };
    return html`<div class="row fields">
        ${field("Method", menu(methods, this.#method, setMethod))}
        ${field("Decimal places", menu(DECIMALS, `${this.#decimals}`, setDecimals))}
      </div>
      ${parts.map(box)}
      ${this.#fault ? html`<p class="notice warn">${this.#fault}</p>` : nothing}
      <p><button type="button" class="primary" @click=${check}>Check</button></p>`;
  }

  protected override render(): unknown {
    const { problem } = this;
    return html`<div class="stack">
        ${
          problem
            ? this.#starter.render((engine) => this.#renderForm(engine, problem))
            : html`<p class="muted">Complete the problem first. Your answers are kept.</p>`
        }
      </div>
      <p class="visually-hidden" role="status">${this.#speech}</p>`;
  }
}

define("check-answer", CheckAnswer);
