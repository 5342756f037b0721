// One part of a question as a QTI 1.2 item, in the shape that Canvas exports its own.

import { QuizError } from "../elements/quiz/validate";
import type { AnswerRule, Part } from "../engine/api";
import { blocksHtml, lmsText, type Medium } from "./blocks";
import { type Markup, markup } from "./markup";
import { decimalsNote, givensOf, optionsOf, type Question, rulesOf, variantName } from "./questions";

/** Canvas's importer replaces a longer question with an error message. */
const MOST_CHARACTERS = 16_384;

interface Marking {
  type: string;
  response: Markup;
  conditions: Markup;
  feedback: Markup;
}

const material = (html: Markup) =>
  markup`<material><mattext texttype="text/html">${html.source}</mattext></material>`;

/** Canvas tells the kinds of feedback apart by words in their ids: "general", "correct" and "incorrect". */
const feedback = (id: string, html: Markup) =>
  markup`<itemfeedback ident="${id}"><flow_mat>${material(html)}</flow_mat></itemfeedback>\n`;

const show = (id: string) => markup`<displayfeedback feedbacktype="Response" linkrefid="${id}"/>`;

const when = (condition: Markup, action: Markup, goOn: "Yes" | "No") =>
  markup`<respcondition continue="${goOn}"><conditionvar>${condition}</conditionvar>${action}</respcondition>\n`;

const compare = (test: string, value: number) => markup`<${test} respident="response1">${value}</${test}>`;
const ALWAYS = markup`<other/>`;
const FULL_MARKS = markup`<setvar action="Set" varname="SCORE">100</setvar>`;

/** Drops binary noise: Canvas compares in decimal, where 0.4625 + 0.0005 must reach 0.463. */
const decimal = (value: number): number => Number(value.toFixed(10));

function within({ value = 0, tolerance = 0 }: AnswerRule): Markup {
  const [low, high] = [decimal(value - tolerance), decimal(value + tolerance)];
  const range = markup`<and>${compare("vargte", low)}${compare("varlte", high)}</and>`;
  return markup`<or>${compare("varequal", decimal(value))}${range}</or>`;
}

/** Canvas gives full marks to every number that an item lists, so mistakes go in the comment on wrong answers. */
function numerical(question: Question, part: Part): Marking {
  const rules = rulesOf(question, part);
  const keys = rules.filter((rule) => rule.correct).map((rule) => when(within(rule), FULL_MARKS, "No"));
  const mistakes = rules
    .filter((rule) => !rule.correct)
    .map((rule) => markup`<li>${lmsText(rule.feedback)}</li>`);
  const any = mistakes.length > 0;
  return {
    type: "numerical_question",
    response: markup`<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>`,
    conditions: markup`${keys}${any && when(ALWAYS, show("general_incorrect_fb"), "Yes")}`,
    feedback: markup`${any && feedback("general_incorrect_fb", markup`<p>Did you make one of these mistakes?</p><ul>${mistakes}</ul>`)}`,
  };
}

function multipleChoice(question: Question, part: Part): Marking {
  const options = optionsOf(question, part).map((option, k) => ({ ...option, ident: 1001 + k }));
  const explained = options.filter((option) => option.feedback);
  // Canvas shows no letters, and worked solutions name choices by theirs.
  const labels = options.map(
    ({ ident, id, text }) =>
      markup`<response_label ident="${ident}">${material(markup`<p><strong>${id}.</strong> ${lmsText(text)}</p>`)}</response_label>`,
  );
  const comments = explained.map(({ ident }) => when(compare("varequal", ident), show(`${ident}_fb`), "Yes"));
  const keys = options
    .filter((option) => option.correct)
    .map(({ ident }) => when(compare("varequal", ident), FULL_MARKS, "No"));
  return {
    type: "multiple_choice_question",
    response: markup`<response_lid ident="response1" rcardinality="Single"><render_choice>${labels}</render_choice></response_lid>`,
    conditions: markup`${comments}${keys}`,
    feedback: markup`${explained.map((option) => feedback(`${option.ident}_fb`, markup`<p>${lmsText(option.feedback)}</p>`))}`,
  };
}

const field = (label: string, entry: string | number) =>
  markup`<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;

/** An item holds one answer, so each part becomes an item that repeats the givens. */
export function canvasItems(question: Question, id: string, medium: Medium): Markup[] {
  const { parts } = question.exercise;
  const givens = blocksHtml(givensOf(question), medium);
  const working = blocksHtml(question.solution.steps, medium);
  return parts.map((part, k) => {
    const marking = (part.choices ? multipleChoice : numerical)(question, part);
    const note = !part.choices && markup`<p><em>${decimalsNote(part)}</em></p>`;
    const text = markup`<div>${givens}<p><strong>${lmsText(part.label)}</strong></p>${note}</div>`;
    if (text.source.length > MOST_CHARACTERS) {
      throw new QuizError(
        `“${question.exercise.title}” takes ${text.source.length} characters of HTML, and Canvas allows ${MOST_CHARACTERS}. Shorten its wording or its table.`,
      );
    }
    return markup`<item ident="${id}p${k + 1}" title="${variantName(question)}${parts.length > 1 && `, part ${k + 1}`}">
<itemmetadata><qtimetadata>${field("question_type", marking.type)}${field("points_possible", 1)}</qtimetadata></itemmetadata>
<presentation>${material(text)}${marking.response}</presentation>
<resprocessing><outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
${when(ALWAYS, show("general_fb"), "Yes")}${marking.conditions}</resprocessing>
${feedback("general_fb", working)}${marking.feedback}</item>\n`;
  });
}
