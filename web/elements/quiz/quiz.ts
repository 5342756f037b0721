import { html, nothing, type PropertyValues, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Engine } from "../../engine/client";
import "../compare/element";
import { define, emit } from "../shared/define";
import { Widget } from "../shared/widget";
import { Attempt } from "./attempt";
import type { Quiz } from "./definition";
import type { QuizEvents, QuizReport } from "./events";
import { QUIZ_ATTRIBUTES, quizFromMarkup, readFlag } from "./markup";
import { renderPaging, renderSteps } from "./navigation-view";
import { Player, type Stage } from "./player";
import { button, renderQuestion } from "./question-view";
import styles from "./quiz.css?inline";
import { SavedProgress } from "./saved-progress";
import { fingerprint, writeState } from "./state";
import { renderSummary } from "./summary-view";
import { QuizError, readQuiz } from "./validate";

function messageOf(error: unknown): string {
  if (error instanceof QuizError) return error.message;
  throw error;
}

/**
 * `<shrink-quiz>`: one question or a set, from the `quiz` property or else from attributes and children.
 * Its events are in events.ts. docs/elements.md lists its attributes, parts and CSS properties.
 */
export class ShrinkQuiz extends Widget {
  static override properties = {
    quiz: {},
    calculator: {},
    headingLevel: { attribute: "heading-level", type: Number },
    state: { attribute: false, noAccessor: true },
  };
  static override styles = [Widget.styles, unsafeCSS(styles)];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit must see this class, to list its properties' attributes.
    return [...super.observedAttributes, ...QUIZ_ATTRIBUTES, "storage"];
  }

  declare quiz?: Quiz | string | null;
  declare calculator?: string | null;
  declare headingLevel?: number | null;

  #player?: Player;
  /** Why there is no quiz to show. */
  #fault = "";
  /** Progress that could not be resumed. It stands in for the state until the learner discards it. */
  #unreadable?: { state: string; why: string };
  /** A state that waits to be resumed. */
  #given?: string;
  #stale = true;
  #finished = false;
  /** A new object for each announcement, so that the same words are read out again. */
  #speech = { text: "" };

  readonly #saved = new SavedProgress(this, (state) => {
    this.state = state;
  });

  readonly #stage: Stage = {
    changed: () => this.#changed(),
    restart: () => this.restart(),
    send: (name, detail) => this.#send(name, detail),
    announce: (text) => {
      this.#speech = { text };
    },
    focusOn: async (...selectors) => {
      await this.updateComplete;
      const found = selectors.flatMap((selector) => [
        ...this.renderRoot.querySelectorAll<HTMLElement>(selector),
      ]);
      // A host may have hidden a button through its part.
      found.find((element) => element.offsetWidth > 0)?.focus();
    },
  };

  constructor() {
    super();
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => this.#reread()).observe(this, everything);
    // A script that is not deferred defines the element before the parser has reached its children.
    if (document.readyState === "loading") {
      document.addEventListener("readystatechange", () => this.#reread(), { once: true });
    }
  }

  /** The learner's progress, in at most 4,096 ASCII characters. Set it to resume, or to "" to begin anew. */
  get state(): string {
    const attempt = this.#player?.attempt;
    return this.#given ?? this.#unreadable?.state ?? (attempt ? writeState(attempt.progress) : "");
  }

  set state(state: string) {
    this.#given = String(state ?? "");
    this.#reread();
  }

  /** Marks every open question as it stands, and shows the summary. */
  finish(): void {
    this.#player?.finish();
  }

  /** Begins a new attempt, with new questions where they are random. */
  restart(): void {
    const { engine } = this.starter;
    if (!engine || !this.#player) return;
    this.#player = new Player(new Attempt(engine, this.#player.attempt.quiz), this.#stage);
    this.#player.go(0);
  }

  /** Takes the reader to the question or summary on screen. */
  override focus(): void {
    this.#stage.focusOn(".title");
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.#reread();
  }

  #reread(): void {
    this.#stale = true;
    this.requestUpdate();
  }

  protected override willUpdate(changes: PropertyValues): void {
    this.#stale ||= changes.has("quiz");
    const { engine } = this.starter;
    if (!engine || !this.#stale || !this.isConnected || document.readyState === "loading") return;
    this.#stale = false;
    try {
      this.#load(engine, readQuiz(this.quiz ?? quizFromMarkup(this)));
      this.#fault = "";
    } catch (error) {
      const message = messageOf(error);
      if (message !== this.#fault) this.#send("shrink-quiz-error", { message });
      this.#fault = message;
      this.#player = undefined;
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#reread();
  }

  #load(engine: Engine, quiz: Quiz): void {
    const [id, old] = [fingerprint(quiz), this.#player?.attempt];
    this.#saved.open(readFlag(this.getAttribute("storage") ?? "on") === false ? undefined : id);
    if (this.#given === undefined && JSON.stringify(quiz) === JSON.stringify(old?.quiz)) return;
    const state = this.#given ?? (old?.progress.quiz === id ? this.#wholeState() : this.#saved.read());
    let attempt: Attempt;
    try {
      attempt = new Attempt(engine, quiz, state);
      this.#unreadable = undefined;
    } catch (error) {
      attempt = new Attempt(engine, quiz);
      this.#unreadable = { state, why: messageOf(error) };
      this.#send("shrink-quiz-error", { message: this.#unreadable.why });
    }
    this.#given = undefined;
    this.#player = new Player(attempt, this.#stage);
    this.#finished = attempt.finished;
    // Saved at once, so that a reload does not draw other questions.
    if (!state) this.#saved.write(this.#wholeState());
    this.#send("shrink-quiz-ready", this.#report(attempt));
  }

  /** The state with nothing left out, for storage that has room. */
  #wholeState(): string {
    return (
      this.#unreadable?.state ?? (this.#player ? writeState(this.#player.attempt.progress, Infinity) : "")
    );
  }

  #report({ score, done, questions, finished }: Attempt): QuizReport {
    return { score, done, total: questions.length, finished, state: this.state };
  }

  #changed(): void {
    if (!this.#player) return;
    const report = this.#report(this.#player.attempt);
    if (!this.#unreadable) {
      this.#saved.write(this.#wholeState());
      this.#send("shrink-quiz-change", report);
    }
    if (report.finished && !this.#finished) this.#send("shrink-quiz-complete", report);
    this.#finished = report.finished;
    this.requestUpdate();
  }

  /** Sent once the work in hand is over, so that a listener may itself change the element. */
  #send<Name extends keyof QuizEvents>(name: Name, detail: QuizEvents[Name]): void {
    const copy = structuredClone(detail);
    queueMicrotask(() => emit(this, name, copy));
  }

  #discard(): void {
    this.#unreadable = undefined;
    this.#changed();
    this.focus();
  }

  protected override renderContent(): unknown {
    const player = this.#player;
    if (!player) {
      return this.#fault
        ? html`<p class="notice bad" part="error"><b>This quiz cannot be shown.</b> ${this.#fault}</p>`
        : nothing;
    }
    const { quiz, current, questions } = player.attempt;
    const top = this.headingLevel || 2;
    const level = quiz.title ? top + 1 : top;
    const setting = { level, calculator: this.calculator, theme: this.theme };
    const screen = current
      ? [renderQuestion(player, current, setting), renderPaging(player, current)]
      : renderSummary(player, level);
    return html`<div class="stack">
        ${quiz.title ? html`<h2 part="heading" aria-level=${top}>${quiz.title}</h2>` : nothing}
        ${
          this.#unreadable &&
          html`<div class="notice warn row spread" part="error">
            <p>${this.#unreadable.why} It has been left as it is, so what you do now is not being saved.</p>
            ${button("discard", "Discard saved progress", () => this.#discard(), "small")}
          </div>`
        }
        ${questions.length > 1 ? renderSteps(player) : nothing}
        ${keyed(current, screen)}
      </div>
      <div class="visually-hidden" role="status">${keyed(this.#speech, html`<p>${this.#speech.text}</p>`)}</div>`;
  }
}

define("shrink-quiz", ShrinkQuiz);

declare global {
  interface HTMLElementTagNameMap {
    "shrink-quiz": ShrinkQuiz;
  }
}
