import type { ExerciseResult, GradeResult, MarkedPart, SolutionResult } from "../../engine/api";
import type { Engine } from "../../engine/client";
import type { QuizOptions } from "./definition";
import type { QuestionReport } from "./events";
import type { QuestionSource } from "./expand";
import { QuizError } from "./validate";
import { countTry, type Work } from "./work";

/** These verdicts ask again, and cost nothing. */
const asksAgain = ({ verdict }: MarkedPart): boolean => verdict === "imprecise" || verdict === "unreadable";

/** One question, and what the learner may do with it. The engine does the marking. */
export class Question {
  readonly exercise: ExerciseResult;
  /** The parts that kept the last check from counting. */
  queries: MarkedPart[] = [];
  private graded?: GradeResult;
  private solved?: SolutionResult;

  /** Throws a QuizError where the engine refuses the source. */
  constructor(
    private readonly engine: Engine,
    readonly options: QuizOptions,
    readonly source: QuestionSource,
    readonly work: Work,
    place = "",
  ) {
    const response = engine.call({ op: "exercise", ...source });
    if (!response.ok) throw new QuizError(place + response.error.message, response.error.path);
    this.exercise = response.result;
  }

  /** Never enough to go through every choice. */
  get triesLeft(): number {
    const limits = this.exercise.parts.map(({ choices }) => (choices ? choices.length - 1 : Infinity));
    return Math.min(this.options.tries, Math.max(...limits)) - this.work.tries;
  }

  get hintsLeft(): number {
    const offered = this.options.hints && this.options.marking === "each" && !this.work.done;
    return offered ? Math.max(0, this.exercise.hints.length - this.work.hints) : 0;
  }

  /** The places of the parts with no answer. */
  get blanks(): number[] {
    return [...this.exercise.parts.keys()].filter((k) => !this.work.answers[k]?.trim());
  }

  get touched(): boolean {
    return this.blanks.length < this.exercise.parts.length;
  }

  /** Whether the boxes hold what was last marked. */
  get unchanged(): boolean {
    const { answers, marked, tries } = this.work;
    return tries > 0 && answers.every((answer, k) => answer.trim() === marked[k]?.trim());
  }

  /** The marking of the last try that counted. */
  get marks(): MarkedPart[] {
    if (!this.work.marked.some(Boolean)) return [];
    this.graded ??= this.grade(this.work.marked);
    return this.graded.parts;
  }

  get solution(): SolutionResult | undefined {
    if (!this.solved && this.work.solutionShown && this.options.solutions) {
      const response = this.engine.call({ op: "solution", ...this.source });
      if (response.ok) this.solved = response.result;
    }
    return this.solved;
  }

  /** What to say beside a part. Nothing, once its box no longer holds what was marked. */
  feedback(k: number): MarkedPart | undefined {
    const isPart = ({ id }: MarkedPart) => id === this.exercise.parts[k]?.id;
    const answer = this.work.answers[k]?.trim();
    const current = answer && answer === this.work.marked[k]?.trim();
    return this.queries.find(isPart) ?? (current ? this.marks.find(isPart) : undefined);
  }

  type(k: number, text: string): void {
    const { parts } = this.exercise;
    this.work.answers = parts.map((_, j) => (j === k ? text : (this.work.answers[j] ?? "")));
    this.queries = this.queries.filter(({ id }) => id !== parts[k]?.id);
  }

  /** Marks the answers. Returns whether that counted as a try. */
  check(): boolean {
    const grade = this.grade(this.work.answers);
    this.queries = grade.parts.filter(asksAgain);
    if (this.queries.length > 0) return false;
    this.count(grade);
    this.work.done = grade.score === 1 || this.triesLeft <= 0;
    return true;
  }

  /** Points out typed text that is not a number, without saying anything about the key. */
  proofread(): void {
    const { parts } = this.grade(this.work.answers);
    this.queries = parts.filter(({ verdict }, k) => verdict === "unreadable" && !this.blanks.includes(k));
  }

  /** Closes the question, marking whatever is in its boxes. Returns whether that counted as a try. */
  handIn(): boolean {
    const counts = !this.work.done && this.touched && !this.unchanged;
    if (counts) this.count(this.grade(this.work.answers));
    this.queries = [];
    this.work.done = true;
    return counts;
  }

  report(index: number, extra: boolean): QuestionReport {
    const { marked, score, tries, hints, mistakes, done } = this.work;
    const { source, marks: parts, exercise } = this;
    const answers = this.byPart(marked);
    return {
      index,
      source,
      topic: exercise.topic,
      extra,
      answers,
      parts,
      score,
      tries,
      hints,
      mistakes,
      done,
    };
  }

  private count(grade: GradeResult): void {
    countTry(this.work, grade);
    this.graded = grade;
  }

  private byPart(answers: string[]): Record<string, string> {
    return Object.fromEntries(this.exercise.parts.map(({ id }, k) => [id, answers[k] ?? ""]));
  }

  private grade(answers: string[]): GradeResult {
    const response = this.engine.call({ op: "grade", ...this.source, answers: this.byPart(answers) });
    if (response.ok) return response.result;
    const feedback = response.error.message;
    return {
      score: 0,
      parts: this.exercise.parts.map(({ id }) => ({ id, verdict: "unreadable", feedback })),
    };
  }
}
