import { type CSSResultGroup, html, LitElement, type PropertyDeclarations, unsafeCSS } from "lit";
import type { Engine } from "../../engine/client";
import { EngineController } from "./engine-controller";
import styles from "./widget.css?inline";

/** Whether a computed colour is light. Painting it lets the browser read any colour syntax. */
function isLight(colour: string): boolean {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context) return false;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 150;
}

/** A host's shortcuts cannot see that a box in a shadow root has the focus, and would take "/" for search. */
function keepTyping(event: Event): void {
  const { key = "", ctrlKey, metaKey, target } = event as KeyboardEvent;
  const typing = /^(.|Arrow.*)$/u.test(key) && !ctrlKey && !metaKey;
  if (typing && (target as Element).matches("input, select, textarea")) event.stopPropagation();
}

/**
 * The base of an embeddable element: a card that takes nothing from the host page but its `--shrink-*`
 * properties. The card is dark where the text around it is light, unless `theme` is "light" or "dark".
 */
export abstract class Widget extends LitElement {
  static override properties: PropertyDeclarations = { theme: {}, darkHost: { state: true } };
  static override styles: CSSResultGroup = unsafeCSS(styles);

  declare theme?: string;
  declare private darkHost: boolean;
  protected readonly starter = new EngineController(this);

  protected abstract renderContent(engine: Engine): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#readHost();
  }

  #readHost(): void {
    this.darkHost = isLight(getComputedStyle(this).color);
  }

  protected override render(): unknown {
    const dark = this.theme === "dark" || (this.theme !== "light" && this.darkHost);
    return html`<span class="probe" @transitionend=${this.#readHost}></span>
      <div class="frame ${dark ? "dark" : ""}" part="frame"
        @keydown=${keepTyping} @keypress=${keepTyping} @keyup=${keepTyping}>
        ${this.starter.render((engine) => this.renderContent(engine))}
      </div>`;
  }
}
