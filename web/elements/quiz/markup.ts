// Reads a quiz from HTML. The result is unchecked: readQuiz and the engine judge it as they do any other.
import { AttributeError, PROBLEM_ATTRIBUTES, readConvention, readDesign } from "../shared/problem-attributes";
import { ANY_FAMILY, DEFAULT_OPTIONS } from "./definition";
import { QuizError } from "./validate";

const DRAW = ["seed", "count", "format"];
const OPTIONS = Object.keys(DEFAULT_OPTIONS);
const PROBLEM = [...PROBLEM_ATTRIBUTES, "lambda", "method", "l1-ratio", "decimals"];

/** The attributes of `<shrink-quiz>` that `quizFromMarkup` reads. */
export const QUIZ_ATTRIBUTES = ["heading", "family", ...DRAW, ...OPTIONS];

/** Text that is not a flag is left as it is, for the error to quote. */
export function readFlag(text: string): boolean | string {
  if (/^(on|true|yes|)$/i.test(text)) return true;
  return /^(off|false|no)$/i.test(text) ? false : text;
}

/** Those of the attributes that are present, with whole numbers and flags read as such. */
function values(element: Element, names: string[]): Record<string, unknown> {
  return Object.fromEntries(
    names.flatMap((name): [string, unknown][] => {
      const text = element.getAttribute(name)?.trim();
      if (text === undefined) return [];
      const isFlag = typeof DEFAULT_OPTIONS[name as "hints"] === "boolean" || name === "correct";
      if (isFlag) return [[name, text === name || readFlag(text)]];
      return [[name, /^\d+$/.test(text) ? Number(text) : text]];
    }),
  );
}

/** A misspelt attribute could otherwise change the key without a word. */
function allowOnly(element: Element, names: string[]): void {
  const known = (name: string) =>
    names.includes(name) || /^(id|class|style|lang|dir|hidden|data-.*|_.*)$/.test(name);
  const stray = element.getAttributeNames().find((name) => !known(name));
  if (stray) throw new AttributeError(`“${stray}” is not one of its attributes: ${names.join(", ")}.`);
}

const SCRIPTS: Record<string, string> = { sub: "_", sup: "^" };

/** Tags are dropped, but a paragraph or a <br> keeps its line, and 10<sup>2</sup> does not become 102. */
function textWithin(node: Node): string {
  const piece = (child: Node): string => {
    if (child instanceof Text) return child.data.replace(/\s+/g, " ");
    if (!(child instanceof Element) || /^(shrink-|script$|style$)/.test(child.localName)) return "";
    const [name, inner] = [child.localName, textWithin(child)];
    if (SCRIPTS[name]) return SCRIPTS[name] + (inner.length > 1 ? `(${inner})` : inner);
    return /^(p|br|div|li|tr|h\d)$/.test(name) ? `\n${inner}\n` : inner + (/^t[dh]$/.test(name) ? " " : "");
  };
  return Array.from(node.childNodes, piece).join("");
}

const plainText = (element: Element): string =>
  textWithin(element)
    .replace(/\s*\n\s*/g, "\n")
    .trim();

/** Our own elements within one, through any wrappers that Markdown or an editor has added. */
function childrenOf(element: Element, ...allowed: string[]): Element[] {
  return [...element.children].flatMap((child) => {
    if (allowed.includes(child.localName)) return child;
    if (!child.localName.startsWith("shrink-")) return childrenOf(child, ...allowed);
    throw new AttributeError(
      `<${child.localName}> cannot be inside <${element.localName}>. Check its spelling, and that every tag before it has a closing tag.`,
    );
  });
}

function familyItem(element: Element, attribute: string): object {
  const ids = (element.getAttribute(attribute) ?? ANY_FAMILY).split(/[\s,]+/).filter(Boolean);
  return { family: ids.length === 1 ? ids[0] : ids, ...values(element, DRAW) };
}

function option(element: Element): object {
  allowOnly(element, ["correct", "feedback"]);
  childrenOf(element);
  const feedback = element.getAttribute("feedback") ?? undefined;
  return { text: plainText(element), ...values(element, ["correct"]), feedback };
}

const ITEMS: Record<string, (element: Element) => object> = {
  "shrink-family": (element) => {
    allowOnly(element, ["name", ...DRAW]);
    childrenOf(element);
    return familyItem(element, "name");
  },
  "shrink-problem": (element) => {
    allowOnly(element, PROBLEM);
    childrenOf(element);
    const text = (name: string) => element.getAttribute(name)?.trim();
    const problem = {
      design: readDesign(element),
      convention: readConvention(element),
      lambda: text("lambda"),
      method: text("method"),
      l1Ratio: text("l1-ratio"),
      ...values(element, ["decimals"]),
      wording: plainText(element) || undefined,
    };
    return { problem };
  },
  "shrink-choice": (element) => {
    const children = childrenOf(element, "shrink-option", "shrink-explanation");
    const named = (name: string) => children.filter(({ localName }) => localName === name);
    const explanation = named("shrink-explanation").map(plainText).join("\n") || undefined;
    return {
      multipleChoice: {
        wording: plainText(element),
        choices: named("shrink-option").map(option),
        explanation,
      },
    };
  },
};

export function quizFromMarkup(element: Element): object {
  let place = "";
  try {
    const authored = childrenOf(element, ...Object.keys(ITEMS)).map((child, k) => {
      place = `Item ${k + 1}, <${child.localName}>: `;
      return ITEMS[child.localName]?.(child);
    });
    const has = (name: string) => element.hasAttribute(name);
    if (!has("family") && authored.length > 0 && DRAW.some(has)) {
      throw new QuizError("“seed”, “count” and “format” need a “family” beside them.");
    }
    const items = [...(["family", ...DRAW].some(has) ? [familyItem(element, "family")] : []), ...authored];
    if (items.length === 0) throw new QuizError('It has no questions. Give it some, such as family="any".');
    return {
      version: 1,
      title: element.getAttribute("heading") ?? undefined,
      options: values(element, OPTIONS),
      items,
    };
  } catch (error) {
    throw error instanceof AttributeError ? new QuizError(place + error.message) : error;
  }
}
