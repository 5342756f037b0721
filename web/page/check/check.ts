import { html, nothing, type PropertyValues } from "lit";
import { renderField, spokenMarks } from "../../elements/quiz/answer-field";
import "../../elements/quiz/answer-field.css";
import { define } from "../../elements/shared/define";
import { EngineController } from "../../elements/shared/engine-controller";
import { LightElement } from "../../elements/shared/light-element";
import type { CompareRequest, Design, MarkedPart, Method, Part } from "../../engine/api";
import type { Engine } from "../../engine/client";
import { menu } from "../practice/choosers";

const METHODS: [Method, string][] = [
  ["lasso", "Lasso"],
  ["ridge", "Ridge"],
  ["elasticNet", "Elastic net"],
];
const DECIMALS = [1, 2, 3, 4, 5, 6].map((places): [string, string] => [`${places}`, `${places}`]);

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
    const field = (part: Part, j: number) =>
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
    return html`<div class="row fields">
        ${menu("Method", METHODS.slice(0, problem.l1Ratio === undefined ? 2 : 3), this.#method, (method) => {
          this.#method = method;
          this.#clear();
        })}
        ${menu("Decimal places", DECIMALS, `${this.#decimals}`, (places) => {
          this.#decimals = Number(places);
          this.#clear();
        })}
      </div>
      ${parts.map(field)}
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
