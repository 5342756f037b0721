// The iframe page: one widget, whose attributes are the page's address.
import type { QuizEvents } from "../../elements/quiz/events";
import { LINK_VERSION } from "../../elements/shared/link";
import { CANVAS_RESIZE, RESIZE } from "./messages";
import "./embed.css";

/** The host gets results, not keystrokes. */
const POSTED: (keyof QuizEvents)[] = [
  "shrink-quiz-ready",
  "shrink-quiz-answer",
  "shrink-quiz-hint",
  "shrink-quiz-solution",
  "shrink-quiz-complete",
  "shrink-quiz-error",
];

const main = document.querySelector("main") as HTMLElement;

/** The parent is whichever page the learner has open, so its origin is not known. */
const post = (message: object): void => parent.postMessage(message, "*");

function notice(text: string): HTMLElement {
  return Object.assign(document.createElement("p"), { role: "alert", textContent: text });
}

function widgetFor(options: Map<string, string>): HTMLElement {
  const version = options.get("v") ?? LINK_VERSION;
  if (version !== LINK_VERSION) {
    return notice("This address is damaged, or was made by a newer version of Shrinklab.");
  }
  const tag = options.has("family") || options.has("quiz") ? "shrink-quiz" : "shrink-compare";
  const definition = customElements.get(tag) as { observedAttributes?: string[] } | undefined;
  if (!definition) return notice("shrinklab.js did not load. It must be in the same folder as embed.html.");
  // Hosts add parameters of their own, and a stranger's address must not set a handler or a link.
  const names = definition.observedAttributes?.filter((name) => name !== "calculator" && options.has(name));
  if (!names?.length) {
    return notice("This address names no quiz or problem. Try embed.html?family=orthogonal-comparison.");
  }
  const widget = document.createElement(tag);
  for (const name of names) widget.setAttribute(name, options.get(name) as string);
  return widget;
}

function show(): void {
  const pairs = [location.search, location.hash].flatMap((part) => [...new URLSearchParams(part.slice(1))]);
  main.replaceChildren(widgetFor(new Map(pairs.map(([name, value]) => [name.toLowerCase(), value]))));
}

for (const subject of POSTED) main.addEventListener(subject, ({ detail }) => post({ subject, detail }));

// The content is measured, not the document, which is never shorter than its frame.
new ResizeObserver(() => {
  const height = Math.ceil(main.getBoundingClientRect().height);
  for (const subject of [RESIZE, CANVAS_RESIZE]) post({ subject, height });
}).observe(main);

addEventListener("hashchange", show);
show();
