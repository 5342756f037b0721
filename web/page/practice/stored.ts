import { html, nothing } from "lit";
import { recall, remember } from "../../elements/quiz/storage";
import { isRecord, isWhole } from "../../elements/quiz/validate";

/**
 * A version 1 record in local storage, kept in memory where storage is blocked.
 * A damaged or newer one is left as it is until the user discards it.
 */
export class Stored<T extends object> {
  #value: T;
  #text = "";
  #fault = "";

  /** `what` names the record to the user. */
  constructor(
    private readonly key: string,
    private readonly what: string,
    empty: T,
    private readonly isValid: (record: Record<string, unknown>) => boolean,
  ) {
    this.#value = empty;
  }

  /** Takes in whatever another tab has stored since. */
  get value(): T {
    const text = recall(this.key);
    if (text && text !== this.#text) {
      this.#text = text;
      this.#fault = this.#read(text);
    }
    return this.#value;
  }

  update(change: Partial<T>): void {
    this.#value = { ...this.value, ...change };
    if (this.#fault) return;
    remember(this.key, JSON.stringify({ v: 1, ...this.#value }));
    this.#text = recall(this.key);
  }

  /** Says why nothing is being saved, if that is so. */
  renderFault(onDiscard: () => void): unknown {
    if (!this.#fault) return nothing;
    const discard = () => {
      this.#fault = "";
      this.update({});
      onDiscard();
    };
    return html`<div class="notice warn row spread">
      <p>Your saved ${this.what} ${this.#fault}. It has been left as it is, so what you do now is not being saved.</p>
      <button type="button" class="small" @click=${discard}>Discard saved ${this.what}</button>
    </div>`;
  }

  #read(text: string): string {
    try {
      const { v, ...record } = JSON.parse(text);
      if (isWhole(v, 2, Infinity)) return "needs a newer version of Shrinklab";
      if (v !== 1 || !isRecord(record) || !this.isValid(record)) return "is damaged";
      this.#value = record as T;
      return "";
    } catch {
      return "is damaged";
    }
  }
}
