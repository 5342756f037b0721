import type { ReactiveControllerHost } from "lit";
import type { CompareResult, ContoursResult } from "../../engine/api";
import { Cancelled } from "../../engine/worker-client";
import { withPathStop } from "./from-path";
import type { DataWorker } from "./session";
import {
  type Analysis,
  type ByMethod,
  byMethod,
  type Fitted,
  METHODS,
  type Method,
  type Study,
} from "./study";

export type Rule = "indexMin" | "index1se";

/** How long λ must rest, in milliseconds, before the worker fits it in full. */
const SETTLE_DELAY = 120;

/** The λ of each method and the fit there. A slider is answered at once from the path. */
export class Tuning {
  result: CompareResult;
  /** The full fit, once the worker has caught up with λ. */
  fitted?: Fitted;
  contours?: ContoursResult;
  /** What the user has typed in place of a value from the path. */
  typed: Partial<ByMethod<string>> = {};
  fault?: { method?: Method; message: string };

  #lambda: ByMethod<number | string>;
  #timer?: number;
  #changes = 0;
  #tracing = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly worker: DataWorker,
    readonly study: Study,
    readonly analysis: Analysis,
  ) {
    this.fitted = analysis.tuned;
    this.result = analysis.tuned.result;
    this.#lambda = byMethod((method) => analysis.cv[method].lambdaMin);
    this.#trace();
  }

  follows(rule: Rule): boolean {
    const { cv } = this.analysis;
    return METHODS.every((method) => this.#lambda[method] === cv[method].lambdas[cv[method][rule]]);
  }

  /** Puts each method at its own cross-validated λ. */
  follow(rule: Rule): void {
    for (const method of METHODS) this.slide(method, this.analysis.cv[method][rule]);
  }

  slide(method: Method, stop: number): void {
    const path = this.analysis.paths[method];
    this.result = withPathStop(this.result, method, path, stop);
    this.typed[method] = undefined;
    this.#change(method, path.lambdas[stop] ?? 0);
    this.#trace();
  }

  type(method: Method, text: string): void {
    this.typed[method] = text;
    this.#change(method, text);
  }

  /** Stops asking the worker about results that are no longer shown. */
  close(): void {
    this.#changes++;
    clearTimeout(this.#timer);
  }

  #change(method: Method, lambda: number | string): void {
    this.close();
    this.#lambda = { ...this.#lambda, [method]: lambda };
    this.fitted = undefined;
    if (this.fault?.method !== (method === "ridge" ? "lasso" : "ridge")) this.fault = undefined;
    this.#timer = window.setTimeout(() => this.#settle(method), SETTLE_DELAY);
    this.host.requestUpdate();
  }

  async #settle(changed: Method): Promise<void> {
    const changes = this.#changes;
    try {
      const fitted = await this.worker.run("fit", { study: this.study, lambda: this.#lambda });
      if (changes !== this.#changes) return;
      [this.fitted, this.result, this.fault] = [fitted, fitted.result, undefined];
      this.#trace();
    } catch (error) {
      if (changes !== this.#changes || error instanceof Cancelled) return;
      this.fault = { method: this.fault?.method ?? changed, message: (error as Error).message };
    }
    this.host.requestUpdate();
  }

  /** Keeps the contours in step with the result, with at most one request on its way. */
  async #trace(): Promise<void> {
    const { result, study } = this;
    if (result.names.length !== 2 || this.#tracing) return;
    this.#tracing = true;
    const fits = byMethod((method) => Array.from(result[method].coefficients));
    // Collinear columns have no closed contours, and then the pictures are left out.
    this.contours = await this.worker.run("contours", { study, ...fits }).catch(() => undefined);
    this.#tracing = false;
    this.host.requestUpdate();
    if (result !== this.result) this.#trace();
  }
}
