// A learner's work on one question, and the rule that scores it.
import type { GradeResult } from "../../engine/api";

export interface Work {
  /** What is in each part's box now. */
  answers: string[];
  /** What was in them at the last try that counted. */
  marked: string[];
  tries: number;
  hints: number;
  /** The best share of the marks in any try. */
  best: number;
  /** `best`, less the cost of retries and hints. */
  score: number;
  mistakes: string[];
  done: boolean;
  solutionShown: boolean;
}

const RETRY_COST = 1 / 3;
const HINT_COST = 1 / 10;
/** However much help it took, a right answer is worth something. */
const LEAST_WORTH = 1 / 10;

export const newWork = (): Work => ({
  answers: [],
  marked: [],
  tries: 0,
  hints: 0,
  best: 0,
  score: 0,
  mistakes: [],
  done: false,
  solutionShown: false,
});

/** Scores are kept to four places, so that saving them changes nothing. */
const rounded = (share: number): number => Math.round(share * 1e4) / 1e4;

/** Counts a try. Marks won earlier stay won; only new marks pay for the retries and hints before them. */
export function countTry(work: Work, grade: GradeResult): void {
  const worth = Math.max(LEAST_WORTH, 1 - RETRY_COST * work.tries - HINT_COST * work.hints);
  const best = Math.max(work.best, rounded(grade.score));
  work.score = rounded(work.score + (best - work.best) * worth);
  work.best = best;
  work.tries += 1;
  work.marked = [...work.answers];
  work.mistakes = [...new Set([...work.mistakes, ...grade.parts.flatMap((part) => part.mistake ?? [])])];
}
