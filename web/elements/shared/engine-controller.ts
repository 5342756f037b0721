import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { Engine } from "../../engine/client";
import { sharedEngine } from "../../engine/shared";

/** Gives an element the page's one engine, and redraws the element when that has started or failed. */
export class EngineController {
  engine?: Engine;
  #failure?: string;

  constructor(host: ReactiveControllerHost) {
    sharedEngine()
      .then(
        (engine) => {
          this.engine = engine;
        },
        (error: unknown) => {
          this.#failure = error instanceof Error ? error.message : String(error);
        },
      )
      .then(() => host.requestUpdate());
  }

  /** Draws `content` once there is an engine, and until then says why there is none. */
  render(content: (engine: Engine) => unknown): unknown {
    return this.engine ? content(this.engine) : this.#status();
  }

  #status(): TemplateResult {
    if (this.#failure === undefined) return html`<p class="muted">Starting…</p>`;
    return html`<div class="notice bad" role="alert">
      <p>Shrinklab cannot start here. It needs a current browser with WebAssembly switched on, and a site with a
        content security policy must allow 'wasm-unsafe-eval'.</p>
      <p class="small">${this.#failure}</p>
    </div>`;
  }
}
