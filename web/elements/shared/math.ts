import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { scrollable } from "./scroll";
import { texToMathml } from "./tex";

/** A formula within a line of text. Never pass a user's text. */
export function math(tex: string): unknown {
  return guard([tex], () => texToMathml(tex));
}

/** A formula on its own line. It wraps at operators, and scrolls where one piece is too wide. */
export function formula(tex: string): TemplateResult {
  return scrollable(html`<div class="formula">${math(tex)}</div>`);
}
