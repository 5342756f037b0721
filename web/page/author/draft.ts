// The quiz being written, kept in the browser so that a reload loses nothing. It need not be valid yet.
import type { Quiz, QuizItem } from "../../elements/quiz/definition";
import { recall, remember } from "../../elements/quiz/storage";
import { isRecord, isWhole, QuizError } from "../../elements/quiz/validate";
import { isEditableProblem } from "./problem-editor";

const KEY = "author";

/** What the author typed that is not part of the quiz. */
export interface Settings {
  site?: string;
  variants?: number;
  versions?: number;
  seed?: number;
}

export const NEW_QUIZ: Quiz = { version: 1, items: [{ family: "orthogonal-comparison", count: 3 }] };

/** Whether an item has the lists and objects that its editor needs. Their values are judged later, in place. */
function isEditable(item: unknown): item is QuizItem {
  if (!isRecord(item)) return false;
  const { problem, multipleChoice: choice } = item;
  if (isRecord(choice)) return Array.isArray(choice.choices) && choice.choices.every(isRecord);
  return "family" in item || (isRecord(problem) && isEditableProblem(problem));
}

/** Throws a QuizError for a quiz that the editors cannot hold. */
export function editable(quiz: Quiz): Quiz {
  const index = quiz.items.findIndex((item) => !isEditable(item));
  if (index >= 0)
    throw new QuizError(
      `Item ${index + 1} cannot be edited: its choices, design or convention are missing, or its lists differ in length or are too long for the editor.`,
    );
  return quiz;
}

function readDraft(text: string): { quiz: Quiz; settings: Settings } | "damaged" | "newer" {
  try {
    const { version, quiz, settings } = JSON.parse(text);
    if (isWhole(version, 2, Infinity)) return "newer";
    const texts = [quiz.title ?? "", settings.site ?? ""].every((field) => typeof field === "string");
    return version === 1 && texts && quiz.items.every(isEditable) ? { quiz, settings } : "damaged";
  } catch {
    return "damaged";
  }
}

export class Draft {
  quiz = NEW_QUIZ;
  settings: Settings = {};
  /** A stored draft that cannot be opened. It is left alone until the author discards it. */
  unreadable?: { text: string; why: "damaged" | "newer" };
  /** False once the browser has refused to store a change. */
  kept = true;
  /** The last step that threw something away, while it can be undone. */
  last?: { quiz: Quiz; what: string };

  constructor(private readonly changed: () => void) {
    this.#load();
    // Otherwise a second tab would write its older copy over this one's work.
    addEventListener("storage", ({ key }) => {
      if (!key?.endsWith(`:${KEY}`)) return;
      this.#load();
      changed();
    });
  }

  #load(): void {
    const text = recall(KEY);
    if (text === "") return;
    const stored = readDraft(text);
    this.unreadable = typeof stored === "string" ? { text, why: stored } : undefined;
    if (typeof stored !== "string") Object.assign(this, stored, { last: undefined });
  }

  #store(): void {
    const text = JSON.stringify({ version: 1, quiz: this.quiz, settings: this.settings });
    if (!this.unreadable) remember(KEY, text);
    this.kept = recall(KEY) === text;
    this.changed();
  }

  /** `what` describes a change that throws work away, which `undo` can then take back. */
  setQuiz(quiz: Quiz, what?: string): void {
    this.last = what ? { quiz: this.quiz, what } : undefined;
    // Through JSON, an emptied field disappears, and the quiz is just what a reload would give.
    this.quiz = JSON.parse(JSON.stringify(quiz));
    this.#store();
  }

  setSettings(settings: Partial<Settings>): void {
    this.settings = { ...this.settings, ...settings };
    this.#store();
  }

  undo(): void {
    if (this.last) this.setQuiz(this.last.quiz);
  }

  discardUnreadable(): void {
    this.unreadable = undefined;
    this.#store();
  }
}
