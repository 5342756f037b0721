// The boxes a learner answers in, and the marking beside them.
import { html, nothing, type TemplateResult } from "lit";
import type { Choice, MarkedPart, Part, Verdict } from "../../engine/api";

const VERDICTS: Record<Verdict, [tone: string, sign: string, word: string]> = {
  correct: ["good", "✓", "Correct."],
  incorrect: ["bad", "✗", "Not right."],
  imprecise: ["warn", "≈", "Nearly."],
  unreadable: ["warn", "?", ""],
};

export interface Field {
  /** Unique within the document or shadow root. */
  id: string;
  part: Part;
  value: string;
  mark?: MarkedPart;
  /** The right answer, once it may be shown. */
  key?: string;
  locked?: boolean;
  onInput(value: string): void;
  onEnter(): void;
}

function wording({ verdict, feedback }: MarkedPart): [word: string, rest: string] {
  const word = VERDICTS[verdict][2];
  return [word, feedback.startsWith(word) ? feedback.slice(word.length) : ` ${feedback}`];
}

/** The marking of several parts, for a live region. */
export function spokenMarks(parts: Part[], marks: (MarkedPart | undefined)[]): string {
  const label = (k: number) => (parts.length > 1 ? `${parts[k]?.label}: ` : "");
  return marks.flatMap((mark, k) => (mark ? label(k) + wording(mark).join("") : [])).join(" ");
}

function renderMark(id: string, mark?: MarkedPart): unknown {
  if (!mark) return nothing;
  const [tone, sign] = VERDICTS[mark.verdict];
  const [word, rest] = wording(mark);
  return html`<p id=${id} class="notice ${tone}" part="feedback ${mark.verdict}"><b><span aria-hidden="true">${sign}</span> ${word}</b>${rest}</p>`;
}

function renderChoice({ id, value, mark, key }: Field, choice: Choice): TemplateResult {
  const chosen = choice.id === value;
  const right = choice.id === key || (chosen && mark?.verdict === "correct");
  const [kind, tag] = right ? ["key", "✓ Answer"] : chosen && mark ? ["wrong", "✗ Yours"] : ["", ""];
  return html`<label part="choice" class=${kind}>
    <input type="radio" name=${id} value=${choice.id} .checked=${chosen}>
    <b>${choice.id}</b> <span>${choice.text}</span> ${tag && html`<b class="small">${tag}</b>`}
  </label>`;
}

export function renderField(field: Field): TemplateResult {
  const { id, part, value, mark, key, locked = false } = field;
  const described = mark ? `${id}-mark` : nothing;
  const onInput = (event: Event) => field.onInput((event.target as HTMLInputElement).value);
  // There is no <form>, because a sandboxed frame may not submit one.
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    field.onEnter();
  };
  // A text keyboard, because an iPhone's decimal keypad has no minus sign.
  const control = part.choices
    ? html`<fieldset class="choices" aria-describedby=${described} ?disabled=${locked}>
        <legend>${part.label}</legend>
        ${part.choices.map((choice) => renderChoice(field, choice))}
      </fieldset>`
    : html`<label class="typed"><span>${part.label}</span>
        <input type="text" part="input" autocomplete="off" autocapitalize="off" autocorrect="off"
          spellcheck="false" .value=${value} ?readonly=${locked} aria-describedby=${described}
          aria-invalid=${mark?.verdict === "unreadable" && !locked}></label>
        ${key === undefined ? nothing : html`<p class="key">Answer: <b>${key.replaceAll("-", "−")}</b></p>`}`;
  return html`<div class="answer" @input=${onInput} @keydown=${onKey}>${control}${renderMark(`${id}-mark`, mark)}</div>`;
}
