import { html, nothing } from "lit";
import { define } from "./define";
import { LightElement } from "./light-element";

/**
 * `<shrink-copy label="CSV" .text=${() => csv}>`: a button that copies text and says that it has. Where the
 * clipboard is refused, as in most frames, it shows the text ready selected.
 */
class CopyButton extends LightElement {
  static override properties = { label: {}, copied: { state: true }, refused: { state: true } };

  declare label: string;
  declare text: () => string;
  declare private copied: boolean;
  declare private refused?: string;

  async #copy(): Promise<void> {
    const text = this.text();
    try {
      await navigator.clipboard.writeText(text);
      this.copied = true;
      setTimeout(() => {
        this.copied = false;
      }, 2000);
    } catch {
      this.refused = text;
      await this.updateComplete;
      this.querySelector("textarea")?.focus();
      this.querySelector("textarea")?.select();
    }
  }

  #dismiss(): void {
    this.refused = undefined;
  }

  protected override render(): unknown {
    return html`<button type="button" class="quiet small" @click=${this.#copy}>
        ${this.label}${this.copied ? html`<span aria-hidden="true">✓</span>` : nothing}
      </button>
      <span class="visually-hidden" aria-live="polite">${this.copied ? "Copied" : ""}</span>
      ${
        this.refused === undefined
          ? nothing
          : html`<label class="field"><span>The clipboard is blocked here. Copy this text:</span>
              <textarea readonly rows="4" .value=${this.refused} @blur=${this.#dismiss}></textarea></label>`
      }`;
  }
}

define("shrink-copy", CopyButton);
