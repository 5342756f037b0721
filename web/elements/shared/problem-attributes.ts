import type { Convention, Design } from "../../engine/api";

/** A mistake in an element's attributes, worded for its author. */
export class AttributeError extends Error {}

const LISTS = ["xty", "ols", "scores", "curvatures", "y"];
const SINGLES = ["n", "yty", "standardize"];
const MULTIPLIERS = ["rss", "lasso", "ridge"];

/** The attributes that `readDesign` and `readConvention` read. */
export const PROBLEM_ATTRIBUTES = [
  ...LISTS,
  ...SINGLES,
  ...MULTIPLIERS.map((term) => `${term}-multiplier`),
  "xtx",
  "columns",
  "names",
  "intercept",
  "convention",
];

function numbers(name: string, text: string): string[] {
  if (/\d,\S/.test(text)) {
    throw new AttributeError(`${name}: put spaces between numbers, and write decimals with a point.`);
  }
  return text.split(/[\s,]+/).filter(Boolean);
}

function lists(name: string, text: string): string[][] {
  return text
    .split(";")
    .map((list) => numbers(name, list))
    .filter((list) => list.length > 0);
}

/** The design in an element's attributes. The engine judges whether its parts fit together. */
export function readDesign(element: Element): Design {
  const design: Record<string, unknown> = {};
  const read = (name: string, parse: (text: string) => unknown) => {
    const text = element.getAttribute(name);
    if (text !== null) design[name] = parse(text.trim());
  };
  read("xtx", (text) => (text.includes(";") ? lists("xtx", text) : numbers("xtx", text)));
  read("columns", (text) => lists("columns", text));
  for (const name of LISTS) read(name, (text) => numbers(name, text));
  for (const name of SINGLES) read(name, String);
  read("names", (text) => text.split(text.includes(",") ? /\s*,\s*/ : /\s+/));
  read("intercept", (text) => {
    if (!["", "true", "false"].includes(text))
      throw new AttributeError('intercept: write "true" or "false".');
    return text !== "false";
  });
  return design as unknown as Design;
}

/** The named convention, or the custom multipliers, in an element's attributes. */
export function readConvention(element: Element): Convention {
  const name = element.getAttribute("convention")?.trim();
  const multipliers = MULTIPLIERS.flatMap((term) => {
    const text = element.getAttribute(`${term}-multiplier`);
    return text === null ? [] : [[term, text]];
  });
  if (multipliers.length > 0 && name && name !== "custom") {
    throw new AttributeError("convention: give a name or multipliers, not both.");
  }
  if (multipliers.length > 0 || name === "custom") return Object.fromEntries(multipliers);
  if (!name) throw new AttributeError("convention: name one of half, mean, islr, esl, sklearn and glmnet.");
  return name as Convention;
}
