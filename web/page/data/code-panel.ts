import { html, nothing } from "lit";
import type { Code } from "../../data/code/reproduce";
import "../../elements/shared/copy";
import { define } from "../../elements/shared/define";
import { download } from "../../elements/shared/download";
import { segmented } from "../../elements/shared/fields";
import { LightElement } from "../../elements/shared/light-element";

const LANGUAGES = { r: "R (glmnet)", python: "Python (scikit-learn)" };
const FILES = { r: "fit.R", python: "fit.py" };

/** A wide table's list of names is slow to lay out. Copying and downloading give the whole text. */
const LONGEST_SHOWN = 12_000;

/** `<data-code .code=${…} .file=${…}>`: the programs that reproduce the fit. Without `code` the last ones are stale. */
class CodePanel extends LightElement {
  static override properties = {
    code: { attribute: false },
    file: { attribute: false },
    unsaved: { attribute: false },
    language: { state: true },
  };

  declare code?: Code;
  declare file: File;
  /** The user has no copy of the file. */
  declare unsaved: boolean;
  declare private language?: keyof Code;
  #last?: Code;

  protected override render(): unknown {
    const { file, language = "r" } = this;
    this.#last = this.code ?? this.#last;
    const text = this.#last?.[language] ?? "";
    const choose = (chosen: keyof Code) => {
      this.language = chosen;
    };
    const save = (label: string, name: string, content: BlobPart) =>
      html`<button type="button" class="quiet small" @click=${() => download(name, content, "text/plain")}>${label}</button>`;
    return html`<div class="stack" ?inert=${!this.code}>
      <div class="row spread">
        ${segmented("Language", LANGUAGES, language, choose)}
        <div class="row copies">
          <shrink-copy label="Copy the code" .text=${() => text}></shrink-copy>
          ${save(`Download ${FILES[language]}`, FILES[language], text)}
          ${this.unsaved ? save(`Download ${file.name}`, file.name, file) : nothing}
        </div>
      </div>
      <p class="muted small">Run it in the folder that holds ${file.name}. λ is converted to the package’s own convention.</p>
      <pre class=${this.code ? "" : "muted"} tabindex="0" role="region" aria-label="${LANGUAGES[language]} code">${
        text.length > LONGEST_SHOWN
          ? `${text.slice(0, LONGEST_SHOWN)}\n… Copy or download the code to see it all.`
          : text
      }</pre>
    </div>`;
  }
}

define("data-code", CodePanel);
