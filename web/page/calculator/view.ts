import { html } from "lit";
import { define } from "../../elements/shared/define";
import { View } from "../shell/view";

class CalculatorView extends View {
  protected override render(): unknown {
    return html`<h1>Ridge and lasso, side by side</h1>`;
  }
}

define("calculator-view", CalculatorView);
