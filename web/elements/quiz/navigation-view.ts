import { html, nothing, type TemplateResult } from "lit";
import type { Player } from "./player";
import type { Question } from "./question";
import { button } from "./question-view";

function progressOf({ work, touched }: Question): [kind: string, sign: string, words: string] {
  if (!work.done) return touched ? ["begun", "•", "answered, not marked"] : ["", "", "not answered"];
  if (work.best === 1) return ["good", "✓", "correct"];
  return work.best > 0 ? ["warn", "½", "partly correct"] : ["bad", "✗", "not correct"];
}

/** A button for every question. Only the current one is a tab stop; the arrow keys reach the rest. */
export function renderSteps(player: Player): TemplateResult {
  const { questions, progress } = player.attempt;
  const stop = progress.at % questions.length;
  const onKey = (event: KeyboardEvent) => {
    const { nextElementSibling, previousElementSibling } = event.target as Element;
    const target = { ArrowRight: nextElementSibling, ArrowLeft: previousElementSibling }[event.key];
    if (!(target instanceof HTMLElement)) return;
    event.stopPropagation();
    target.focus();
  };
  return html`<div class="steps" part="steps" role="toolbar" aria-label="Questions" @keydown=${onKey}>${questions.map(
    (question, k) => {
      const [kind, sign, words] = progressOf(question);
      return html`<button type="button" class=${kind} tabindex=${k === stop ? 0 : -1}
        aria-label="Question ${k + 1}, ${words}" aria-current=${k === progress.at ? "step" : nothing}
        @click=${() => player.go(k)}>${k + 1}<span aria-hidden="true">${sign}</span></button>`;
    },
  )}</div>`;
}

/** The way back and the way on, below a question. */
export function renderPaging(player: Player, question: Question): unknown {
  const { questions, progress, extra, options, finished, hasSummary } = player.attempt;
  const { at } = progress;
  if (!hasSummary && !extra) return nothing;
  const last = at === questions.length - 1;
  const end = finished ? "Summary" : "Finish";
  const kind = question.work.done || options.marking === "end" ? "primary onward" : "";
  return html`<div class="row paging">
    ${extra ? button("back", "Back to the question", () => player.go(at), "quiet") : nothing}
    ${!extra && at > 0 ? button("previous", "Previous", () => player.go(at - 1), "quiet") : nothing}
    ${finished && hasSummary && !last ? button("to-summary", end, () => player.go(questions.length), "quiet") : nothing}
    ${hasSummary ? button("next", last ? end : "Next", () => player.next(), kind) : nothing}
  </div>`;
}
