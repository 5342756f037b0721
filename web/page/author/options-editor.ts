import { html, type TemplateResult } from "lit";
import { DEFAULT_OPTIONS, type Quiz, type QuizOptions } from "../../elements/quiz/definition";
import { checkbox, field, menu } from "../../elements/shared/fields";
import { wholeField } from "./fields";

const MARKING = { each: "After each question", end: "At the end, as an exam" };

const SWITCHES = [
  ["hints", "Offer hints"],
  ["solutions", "Offer worked solutions"],
  ["shuffle", "Shuffle the questions"],
  ["retake", "Allow starting again"],
] as const;

export function optionsEditor(quiz: Quiz, change: (quiz: Quiz) => void): TemplateResult {
  const options = { ...DEFAULT_OPTIONS, ...quiz.options };
  const set = (fields: Partial<QuizOptions>) => change({ ...quiz, options: { ...quiz.options, ...fields } });
  return html`<div class="row fields">
      ${field(
        "Marking",
        menu(MARKING, options.marking, (marking) => set({ marking })),
      )}
      ${wholeField("Tries", quiz.options?.tries, (tries) => set({ tries }), DEFAULT_OPTIONS.tries)}
    </div>
    <div class="switches">${SWITCHES.map(([name, label]) => checkbox(label, options[name], (on) => set({ [name]: on })))}</div>`;
}
