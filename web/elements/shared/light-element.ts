import { LitElement } from "lit";

/** An element without a shadow root, so the stylesheet of the page or widget around it applies. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
