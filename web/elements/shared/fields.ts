import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export interface TextBox {
  value: unknown;
  onInput(text: string): void;
  /** The accessible name, where no label surrounds the box. */
  label?: string;
  placeholder?: string;
  /** The id of the message that says what is wrong with this box, if anything is. */
  fault?: string | false;
}

/** A box for a number. It has the text keyboard, because a phone's keypad lacks the minus sign and the slash. */
export function textBox({ value, onInput, label, placeholder, fault }: TextBox): TemplateResult {
  return html`<input type="text" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
    aria-label=${label ?? nothing} placeholder=${placeholder ?? nothing}
    aria-invalid=${fault ? "true" : nothing} aria-describedby=${fault || nothing}
    .value=${live(String(value ?? ""))}
    @input=${(event: Event) => onInput((event.target as HTMLInputElement).value)}>`;
}

export function field(label: unknown, control: unknown): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

/** `options` maps each value to its text. */
export function menu<T extends string>(
  options: Partial<Record<T, string>>,
  value: T,
  onChange: (value: T) => void,
): TemplateResult {
  return html`<select @change=${(event: Event) => onChange((event.target as HTMLSelectElement).value as T)}>
    ${Object.entries(options).map(
      ([key, text]) => html`<option value=${key} .selected=${live(key === value)}>${text}</option>`,
    )}
  </select>`;
}

export function checkbox(
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)}
    @change=${(event: Event) => onChange((event.target as HTMLInputElement).checked)}>${label}</label>`;
}

/** Radio buttons drawn as one bar. `name` labels the group, and must be unique in its document or widget. */
export function segmented<T extends string>(
  name: string,
  options: Record<T, string>,
  value: T,
  onChange: (value: T) => void,
): TemplateResult {
  return html`<fieldset class="segmented no-print" aria-label=${name}>${Object.entries(options).map(
    ([key, text]) => html`<label><input type="radio" name=${name} .checked=${live(key === value)}
      @change=${() => onChange(key as T)}>${text}</label>`,
  )}</fieldset>`;
}
