// A quiz as <shrink-quiz> markup, and as an address of the iframe page.
import type { Quiz } from "../elements/quiz/definition";
import { LINK_VERSION } from "../elements/shared/link";
import { escapeText, Markup, markup, reference } from "./markup";

export const quizTitle = (quiz: Quiz): string => quiz.title?.trim() || "Ridge and lasso quiz";

/** Characters that HTML, Markdown or a site generator's templates would act on. JSON can spell each as \uXXXX. */
const ACTIVE = /[<>&'`$\p{Cc}\uFFFE\uFFFF]|\{(?=[{%#])/gu;

const inertJson = (value: unknown): string =>
  JSON.stringify(value).replace(ACTIVE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Plain attributes where they can say it all, because an author can edit those by hand. Otherwise the JSON. */
function quizAttributes(quiz: Quiz): Record<string, string> {
  const [item, ...others] = quiz.items;
  const { title = "", options } = quiz;
  if (!item || !("family" in item) || others.length > 0 || inertJson(title) !== `"${title}"`) {
    return { quiz: inertJson(quiz) };
  }
  const fields = {
    ...(title && { heading: title }),
    ...item,
    family: [item.family].flat().join(" "),
    ...options,
  };
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, String(value)]));
}

/** The tag stays on one line, which is how Markdown leaves it alone. */
export function quizElement(quiz: Quiz, more: Record<string, string> = {}): Markup {
  const attributes = Object.entries({ ...quizAttributes(quiz), ...more }).map(([name, value]) =>
    name === "quiz" ? ` quiz='${value}'` : ` ${name}="${escapeText(value)}"`,
  );
  return new Markup(`<shrink-quiz${attributes.join("")}></shrink-quiz>`);
}

/** `site` is the address of the folder that holds the static site, with its last slash, or "" for the page's own. */
export function scriptSnippet(quiz: Quiz, site: string): string {
  // Markdown would wrap a bare custom element in a paragraph.
  return markup`<script src="${site}shrinklab.js" defer></script>\n<div>${quizElement(quiz)}</div>`.source;
}

/** The quiz follows the "#", so no server sees it or limits its length. */
export const frameAddress = (quiz: Quiz, site: string): string =>
  `${site}embed.html#${new URLSearchParams({ v: LINK_VERSION, ...quizAttributes(quiz) })}`;

export function iframeSnippet(quiz: Quiz, site: string): string {
  const title = new Markup(escapeText(quizTitle(quiz)).replace(/[`${\n]/g, reference));
  return markup`<script src="${site}resize.js"></script>
<iframe src="${frameAddress(quiz, site)}" title="${title}" width="100%" height="720" style="border: 0"></iframe>`
    .source;
}
