/** Registers an element, unless an earlier copy of the script already has. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}

/** Sends an event that the host page can hear outside the shadow root. */
export function emit(source: Element, name: string, detail?: unknown): void {
  source.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
