import { html, nothing } from "lit";
import type { Solved } from "../../../elements/compare/comparison";
import { define } from "../../../elements/shared/define";
import { LightElement } from "../../../elements/shared/light-element";
import type { NumberStyle } from "../../../elements/shared/number";
import type { Engine } from "../../../engine/client";
import { derivation, descent, separate } from "./explain";
import { risk } from "./risk";
import { budget, findLambda, pathTable, predict } from "./solve";
import { type Tool, ToolForm } from "./tool";

const TOOLS = { derivation, pathTable, findLambda, budget, predict, separate, descent, risk };

/** The further tools, each a section that asks the engine only while it is open. */
class CalculatorTools extends LightElement {
  static override properties = { solved: { attribute: false }, numbers: { attribute: false } };

  declare engine: Engine;
  declare solved: Solved;
  declare numbers: NumberStyle;
  readonly #open = new Set<string>();
  readonly #values = new Map<string, string>();

  #section(id: string, tool: Tool): unknown {
    if (tool.applies?.(this.solved) === false) return nothing;
    const redraw = () => this.requestUpdate();
    const onToggle = (event: Event) => {
      if ((event.target as HTMLDetailsElement).open) this.#open.add(id);
      else this.#open.delete(id);
      redraw();
    };
    const open = this.#open.has(id);
    const form = new ToolForm(this.engine, this.solved, this.numbers, id, this.#values, redraw);
    return html`<details .open=${open} @toggle=${onToggle}>
      <summary>${tool.title}</summary>${open ? html`<div class="stack">${tool.render(form)}</div>` : nothing}
    </details>`;
  }

  protected override render(): unknown {
    return Object.entries(TOOLS).map(([id, tool]) => this.#section(id, tool));
  }
}

define("calculator-tools", CalculatorTools);
