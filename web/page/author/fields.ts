// The author view's own kinds of field.
import { html, nothing, type TemplateResult } from "lit";
import { field, textBox } from "../../elements/shared/fields";

/** A box for words, which keeps the browser's spelling help. */
export function textField(
  label: string,
  value: string | undefined,
  change: (text: string) => void,
): TemplateResult {
  const read = (event: Event) => change((event.target as HTMLInputElement).value);
  return field(label, html`<input .value=${value ?? ""} @input=${read}>`);
}

export function textArea(
  label: string,
  value: string | undefined,
  change: (text: string) => void,
): TemplateResult {
  const read = (event: Event) => change((event.target as HTMLTextAreaElement).value);
  return field(label, html`<textarea rows="2" .value=${value ?? ""} @input=${read}></textarea>`);
}

/**
 * An empty box is no value. Text that is not a whole number is kept as typed, in the number's place,
 * so that the quiz's validator names it and the author can mend it.
 */
export function wholeField(
  label: string,
  value: number | undefined,
  change: (value: number | undefined) => void,
  hint: string | number,
): TemplateResult {
  function onInput(typed: string): void {
    const text = typed.trim();
    change(text === "" ? undefined : /^\d{1,15}$/.test(text) ? Number(text) : (text as unknown as number));
  }
  return html`<div class="short">${field(label, textBox({ value, onInput, placeholder: String(hint) }))}</div>`;
}

export const faultNotice = (message?: string): unknown =>
  message ? html`<p class="notice bad">${message}</p>` : nothing;
