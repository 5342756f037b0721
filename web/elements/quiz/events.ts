// What <shrink-quiz> tells its host. Every event bubbles and is composed.
import type { MarkedPart } from "../../engine/api";
import type { QuestionSource } from "./expand";

export interface QuestionReport {
  /** The question's place in the quiz, from 0. */
  index: number;
  source: QuestionSource;
  topic: string;
  /** True for "another like this", which never changes the quiz's score. */
  extra: boolean;
  /** Part id to the text last marked. */
  answers: Record<string, string>;
  parts: MarkedPart[];
  /** From 0 to 1, after the cost of retries and hints. */
  score: number;
  tries: number;
  hints: number;
  mistakes: string[];
  /** True once the question takes no more answers. */
  done: boolean;
}

export interface QuizReport {
  /** From 0 to 1: the mean over all questions, with nothing for those not yet answered. */
  score: number;
  /** How many questions are done. */
  done: number;
  total: number;
  finished: boolean;
  /** What the `state` property takes to resume. At most 4,096 characters. */
  state: string;
}

export interface QuizEvents {
  /** The quiz is on screen, new or resumed. */
  "shrink-quiz-ready": QuizReport;
  /** Anything in `state` changed, typing included. */
  "shrink-quiz-change": QuizReport;
  /** A try was counted. */
  "shrink-quiz-answer": QuestionReport;
  "shrink-quiz-hint": QuestionReport;
  "shrink-quiz-solution": QuestionReport;
  /** The last question is done. Once for each attempt. */
  "shrink-quiz-complete": QuizReport;
  /** The quiz, or the state given, cannot be used. The element shows the same message. */
  "shrink-quiz-error": { message: string };
}

type Dispatched = { [Name in keyof QuizEvents]: CustomEvent<QuizEvents[Name]> };

declare global {
  interface HTMLElementEventMap extends Dispatched {}
}
