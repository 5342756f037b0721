// The types of the package's "shrinklab/elements". They name nothing of Lit's, which the package does not depend on.
import type { Quiz } from "./quiz/definition";

export type { FamilyItem, Quiz, QuizItem, QuizOptions } from "./quiz/definition";
export type { QuestionReport, QuizEvents, QuizReport } from "./quiz/events";

export interface ShrinkQuizElement extends HTMLElement {
  /** The definition, as an object or as JSON text. */
  quiz?: Quiz | string;
  /** The learner's progress, as text. Set it to resume. */
  state: string;
  finish(): void;
  restart(): void;
}
