// What a quiz is. Authors store this format, so version 1 must open in every later release.
import type { AuthoredChoice, AuthoredProblem, Format } from "../../engine/api";

/** In place of a family's id: every family the engine has. */
export const ANY_FAMILY = "any";

export interface FamilyItem {
  /** One id, a pool of ids, or "any". No family of a pool is drawn twice until all have been drawn. */
  family: string | string[];
  /** Gives everyone the same questions. Without it, each attempt draws its own. */
  seed?: number;
  /** Default 1. */
  count?: number;
  /** In a pool, it applies to the families that offer it. */
  format?: Format;
}

export type QuizItem = FamilyItem | { problem: AuthoredProblem } | { multipleChoice: AuthoredChoice };

export interface QuizOptions {
  /** "each" marks a question when the learner checks it. "end" marks them all once, as an exam does. */
  marking: "each" | "end";
  tries: number;
  hints: boolean;
  solutions: boolean;
  shuffle: boolean;
  /** Whether the learner may start the quiz again. */
  retake: boolean;
}

export interface Quiz {
  version: 1;
  title?: string;
  options?: Partial<QuizOptions>;
  items: QuizItem[];
}

export const DEFAULT_OPTIONS: QuizOptions = {
  marking: "each",
  tries: 3,
  hints: true,
  solutions: true,
  shuffle: false,
  retake: true,
};

export const QUIZ_LIMITS = {
  questions: 100,
  tries: 9,
  seed: 999_999_999,
  title: 200,
  characters: 1_000_000,
  depth: 20,
};

export const questionCount = (items: QuizItem[]): number =>
  items.reduce((sum, item) => sum + (("family" in item && item.count) || 1), 0);
