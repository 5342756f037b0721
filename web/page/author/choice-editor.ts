import { html, type TemplateResult } from "lit";
import type { AuthoredChoice, AuthoredOption } from "../../engine/api";
import { textArea, textField } from "./fields";

export const NEW_CHOICE: AuthoredChoice = {
  wording: "",
  choices: [{ text: "", correct: true }, { text: "" }],
};

/** `group` is a name for the radio buttons that no other editor on the page has. */
export function choiceEditor(
  question: AuthoredChoice,
  group: string,
  change: (question: AuthoredChoice, removed?: string) => void,
): TemplateResult {
  const { choices } = question;
  const set = (fields: Partial<AuthoredChoice>, removed?: string) =>
    change({ ...question, ...fields }, removed);

  function option(choice: AuthoredOption, k: number): TemplateResult {
    const name = `Choice ${k + 1}`;
    const edit = (fields: Partial<AuthoredOption>) =>
      set({ choices: choices.with(k, { ...choice, ...fields }) });
    const markCorrect = () =>
      set({ choices: choices.map((each, j) => ({ ...each, correct: j === k || undefined })) });
    return html`<div class="stack option" role="group" aria-label=${name}>
      ${textField(name, choice.text, (text) => edit({ text }))}
      ${textField("Feedback (optional)", choice.feedback, (feedback) => edit({ feedback: feedback || undefined }))}
      <div class="row spread">
        <label class="check"><input type="radio" name=${group} .checked=${choice.correct === true} @change=${markCorrect}>Correct</label>
        <button class="quiet small" ?disabled=${choices.length <= 2} aria-label="Remove choice ${k + 1}"
          @click=${() => set({ choices: choices.toSpliced(k, 1) }, `Removed choice ${k + 1}.`)}>Remove</button>
      </div>
    </div>`;
  }

  return html`${textArea("Question", question.wording, (wording) => set({ wording }))}
    ${choices.map(option)}
    <div><button class="small" @click=${() => set({ choices: [...choices, { text: "" }] })}>Add a choice</button></div>
    ${textArea("Explanation (optional)", question.explanation, (text) => set({ explanation: text || undefined }))}`;
}
