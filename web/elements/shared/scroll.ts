import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";

let observer: ResizeObserver | undefined;

function markOverflow(entries: ResizeObserverEntry[]): void {
  for (const { target } of entries) {
    const box = target.closest(".scroll");
    if (!box) continue;
    if (box.scrollWidth > box.clientWidth + 1) box.setAttribute("tabindex", "0");
    else box.removeAttribute("tabindex");
  }
}

function watch(box?: Element): void {
  if (!box?.firstElementChild) return;
  observer ??= new ResizeObserver(markOverflow);
  observer.observe(box);
  observer.observe(box.firstElementChild);
}

/** Lets wide content scroll sideways. The box is a tab stop only while there is something to scroll to. */
export function scrollable(content: unknown): TemplateResult {
  return html`<div class="scroll" ${ref(watch)}><div>${content}</div></div>`;
}
