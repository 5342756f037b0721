// Models of how Moodle and Canvas read and mark an imported question, written from their importers' source.
import assert from "node:assert/strict";
import { all, children, parseXml, textOf } from "./exports.mjs";

const NAMED = { amp: "&", lt: "<", gt: ">", quot: '"' };
const decodeOnce = (text) =>
  text.replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => (code ? String.fromCodePoint(code) : NAMED[name]));

/** A field ends at a brace, and its answers at a tilde, unless a backslash comes first. */
const CLOZE_FIELD = /\{\d*:(NUMERICAL|MULTICHOICE_V):(.*?)(?<!\\)\}/gs;

function clozePart([, type, body]) {
  return body.split(/(?<!\\)~/).map((answer) => {
    const [, mark, text, feedback] = /^(=|%0%)(.+?)(?<![\\&])#(.*)$/s.exec(answer);
    const common = { correct: mark === "=", feedback: decodeOnce(feedback) };
    if (type !== "NUMERICAL") return { ...common, html: decodeOnce(text) };
    assert.match(text, /^-?[\d.]+(e[-+]?\d+)?:[\d.]+(e[-+]?\d+)?$/);
    const [value, tolerance] = text.split(":").map(Number);
    return { ...common, value, tolerance };
  });
}

function moodleAnswer(answer) {
  const [text, feedback] = all(answer, "text").map((node) => node.textContent);
  const common = { correct: answer.getAttribute("fraction") === "100", feedback };
  const tolerance = textOf(answer, "tolerance");
  return tolerance
    ? { ...common, value: Number(text), tolerance: Number(tolerance) }
    : { ...common, html: text };
}

/** Each question has `parts`, and each part a list of answers. */
export function importMoodle(xml) {
  let category;
  return children(parseXml(xml), "question").flatMap((node) => {
    const type = node.getAttribute("type");
    const field = (name) => textOf(children(node, name)[0], "text");
    if (type === "category") {
      category = field("category")
        .split(/(?<!\/)\/(?!\/)/)
        .map((name) => decodeOnce(name.replaceAll("//", "/").trim()));
      return [];
    }
    const source = field("questiontext");
    const cloze = type === "cloze";
    return {
      node,
      type,
      category,
      name: field("name"),
      html: cloze ? source.replace(CLOZE_FIELD, "") : source,
      working: field("generalfeedback"),
      parts: cloze
        ? [...source.matchAll(CLOZE_FIELD)].map(clozePart)
        : [children(node, "answer").map(moodleAnswer)],
    };
  });
}

/** The first answer within its tolerance, which Moodle widens by PHP's precision. */
export const moodleMatch = (answers, typed) =>
  answers.find(
    ({ value, tolerance }) => Math.abs(typed - value) <= tolerance + 1e-14 * Math.max(1, Math.abs(value)),
  );

/** A decimal as a whole number of 1e-12, because Canvas compares in decimal. */
function scaled(text) {
  assert.match(text, /^-?\d+(\.\d{1,12})?$/);
  const [whole, fraction = ""] = text.split(".");
  return BigInt(whole + fraction.padEnd(12, "0"));
}

function canvasItem(node) {
  const fields = all(node, "qtimetadatafield").map((field) => [
    textOf(field, "fieldlabel"),
    textOf(field, "fieldentry"),
  ]);
  const comments = all(node, "itemfeedback").map((each) => [
    each.getAttribute("ident"),
    textOf(each, "mattext"),
  ]);
  const scoring = all(node, "respcondition").filter((each) => textOf(each, "setvar") === "100");
  // The importer keeps the exact value and the upper bound, and makes a right answer of each, whatever its score.
  const ranges = all(node, "or").map((range) =>
    ["varequal", "varlte"].map((tag) => scaled(textOf(range, tag))),
  );
  return {
    node,
    title: node.getAttribute("title"),
    type: Object.fromEntries(fields).question_type,
    html: textOf(node, "mattext"),
    comments: Object.fromEntries(comments),
    choices: all(node, "render_choice")
      .flatMap((list) => all(list, "response_label"))
      .map((label) => ({
        id: label.getAttribute("ident"),
        html: textOf(label, "mattext"),
        correct: scoring.some((each) => textOf(each, "varequal") === label.getAttribute("ident")),
      })),
    /** The answer box rounds to four places. */
    accepts(typed) {
      const number = scaled(typed.toFixed(4));
      return ranges.some(([exact, upper]) => number <= upper && number >= 2n * exact - upper);
    },
  };
}

export function importCanvas(files) {
  const resources = all(parseXml(files["imsmanifest.xml"]), "resource");
  const quiz = resources.find((resource) => resource.getAttribute("type") === "imsqti_xmlv1p2");
  const root = parseXml(files[all(quiz, "file")[0].getAttribute("href")]);
  return { root, items: all(root, "item").map(canvasItem) };
}
