// The ways to bring a table in.
import { html, type TemplateResult } from "lit";
import { SAMPLES, type Sample } from "../../data/samples";
import { field } from "../../elements/shared/fields";

export interface Intake {
  openFile(file: File): void;
  openText(text: string): void;
  openSample(sample: Sample): void;
}

/** A text box freezes the page while it lays out more than this, so a longer paste is read without being shown. */
const LONGEST_SHOWN = 50_000;

export function sourceCard(intake: Intake): TemplateResult {
  const onFile = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Cleared, so that choosing the same file again after correcting it is a change too.
    input.value = "";
    if (file) intake.openFile(file);
  };
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    intake.openText(text);
  };
  const onInput = ({ inputType, target }: InputEvent) => {
    if (inputType === "insertFromPaste") intake.openText((target as HTMLTextAreaElement).value);
  };
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    intake.openText((event.target as HTMLFormElement).querySelector("textarea")?.value ?? "");
  };
  const box = html`<textarea rows="4" wrap="off" spellcheck="false" @paste=${onPaste} @input=${onInput}></textarea>`;
  return html`<div class="stack no-print">
    <div class="drop-zone">
      <label class="button primary">Choose a file
        <input class="visually-hidden" type="file" accept=".csv,.tsv,.tab,.txt,.dat,.data,.xlsx" @change=${onFile}>
      </label>
      <p class="muted small">or drop a CSV, TSV or xlsx file here. It stays on your device.</p>
    </div>
    <div class="row" role="group" aria-label="Samples">
      <span class="muted small">Samples</span>
      ${SAMPLES.map(
        (sample) =>
          html`<button type="button" class="small" @click=${() => intake.openSample(sample)}>${sample.title}</button>`,
      )}
    </div>
    <details>
      <summary>Paste a table</summary>
      <form class="stack" @submit=${onSubmit}>
        ${field("Cells from a spreadsheet, with the names in the first row", box)}
        <div><button class="small">Read this table</button></div>
      </form>
    </details>
  </div>`;
}
