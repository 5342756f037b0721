import { html, nothing, type PropertyValues } from "lit";
import { SAMPLES, type Sample } from "../../data/samples";
import { quote } from "../../data/wording";
import { define } from "../../elements/shared/define";
import { View } from "../shell/view";
import { account } from "./account";
import "./data.css";
import "./model-form";
import "./results";
import { Session } from "./session";
import { type Intake, sourceCard } from "./source-card";
import { statusBar } from "./status";

const isField = (target: EventTarget | null) =>
  target instanceof Element && target.matches("textarea, input:not([type=file])");

/** Ridge and the lasso on a file. The address names a bundled sample, and never holds the user's data. */
class DataScreen extends View implements Intake {
  readonly #session = new Session(this);
  #sample?: Sample;
  /** The file was made here, so the generated code needs a copy of it. */
  #unsaved = false;
  #linkFault = "";

  constructor() {
    super();
    // On the document, because a file dropped just beside the view would replace the page.
    document.addEventListener("dragover", (event) => this.#onDrag(event, true));
    document.addEventListener("dragleave", (event) => this.#onDrag(event, false));
    document.addEventListener("drop", (event) => {
      this.#onDrag(event, false);
      const file = event.dataTransfer?.files[0];
      if (file && !this.hidden) this.openFile(file);
    });
    document.addEventListener("paste", ({ target, clipboardData }) => {
      if (this.hidden || isField(target)) return;
      const [text = "", file] = [clipboardData?.getData("text/plain"), clipboardData?.files[0]];
      // A spreadsheet puts a picture of the cells on the clipboard too.
      if (text.trim().includes("\n")) this.openText(text);
      else if (file) this.openFile(file);
    });
  }

  #onDrag(event: DragEvent, over: boolean): void {
    if (this.hidden || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.classList.toggle("dragging", over);
  }

  #open(file: File, unsaved: boolean, sample?: Sample): void {
    [this.#sample, this.#unsaved, this.#linkFault] = [sample, unsaved, ""];
    this.saveParams(new URLSearchParams(sample ? { sample: sample.id } : {}));
    this.#session.open(file);
  }

  openFile(file: File): void {
    this.#open(file, false);
  }

  openText(text: string): void {
    this.#open(new File([text], "pasted.txt"), true);
  }

  openSample(sample: Sample): void {
    this.#open(new File([sample.csv], `${sample.id}.csv`), true, sample);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const id = changed.has("params") && this.params.get("sample");
    if (!id) return;
    const sample = SAMPLES.find((candidate) => candidate.id === id);
    if (sample) this.openSample(sample);
    else this.#linkFault = `This link names a sample, ${quote(id)}, that does not exist.`;
  }

  protected override render(): unknown {
    const session = this.#session;
    const { source, table, outcome, status } = session;
    const stale = status !== "done";
    return html`<div class="stack">
      <h1>Ridge and lasso on your data</h1>
      ${source ? nothing : html`<p class="muted">Bring a table with one row for each observation. Both methods are tuned by cross-validation and set beside least squares.</p>`}
      ${this.#linkFault ? html`<p class="notice bad" role="alert">${this.#linkFault}</p>` : nothing}
      <div class="columns">
        <section class="card stack" aria-labelledby="data-table-title">
          <h2 id="data-table-title">Table</h2>
          ${sourceCard(this)}
        </section>
        ${source ? html`<section class="card" aria-label="How the table was read">${account(session, this.#sample?.credit)}</section>` : nothing}
        ${
          table?.columns.length
            ? html`<section class="card stack" aria-labelledby="data-model-title">
              <h2 id="data-model-title">Model</h2>
              <data-model-form .session=${session}></data-model-form>
            </section>`
            : nothing
        }
      </div>
      <div class=${stale && source ? "status-bar pending" : "status-bar"}>${statusBar(session)}</div>
      ${
        outcome
          ? html`<data-results class=${stale ? "stale" : ""} ?inert=${stale} .outcome=${outcome}
            .worker=${session.worker} .unsaved=${this.#unsaved}></data-results>`
          : nothing
      }
    </div>`;
  }
}

define("data-view", DataScreen);
