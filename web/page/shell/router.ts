import { html, nothing, render } from "lit";
import { LINK_VERSION, viewHash } from "../../elements/shared/link";
import { loadScript } from "./lazy";
import type { View } from "./view";

export interface Route {
  /** The view's name in the address. */
  name: string;
  /** Its text in the navigation bar. */
  title: string;
  /** Its custom element. */
  tag: string;
  /** The element comes from NAME.js and NAME.css, which load on the first visit. */
  lazy?: boolean;
}

/** Safari throws when the address is replaced more than 100 times in 10 seconds. */
const SAVE_DELAY = 150;

function linkFault(route: Route | undefined, params: URLSearchParams): string {
  if (!route) return "This link names a view that does not exist, so the calculator is shown.";
  const version = params.get("v");
  if (params.size === 0 || version === LINK_VERSION) return "";
  return Number(version) > Number(LINK_VERSION)
    ? "This link was made by a newer version of Shrinklab and cannot be opened here."
    : "This link is damaged: it has no valid version number.";
}

/** Shows the view that the address `#/<view>?v=1&…` names. The first route is the default. */
export function startRouter(routes: readonly [Route, ...Route[]]): void {
  const main = document.querySelector("main") as HTMLElement;
  const message = document.querySelector("#message") as HTMLElement;
  const views = new Map<Route, View>();
  /** The address at which each view was left. */
  const hashes = new Map<Route, string>();
  let current = routes[0];
  let saving: number | undefined;

  function say(text: string): void {
    message.textContent = text;
    message.hidden = !text;
  }

  function drawNavigation(): void {
    const link = (route: Route) =>
      html`<a href=${hashes.get(route) ?? `#/${route.name}`} aria-current=${route === current ? "page" : nothing}>${route.title}</a>`;
    render(routes.map(link), document.querySelector("nav") as HTMLElement);
  }

  function save(route: Route, params: URLSearchParams): void {
    const hash = viewHash(route.name, params);
    hashes.set(route, hash);
    drawNavigation();
    if (route !== current) return;
    say("");
    const shown = location.hash;
    clearTimeout(saving);
    saving = window.setTimeout(() => {
      if (location.hash === shown) history.replaceState(null, "", hash);
    }, SAVE_DELAY);
  }

  function open(route: Route, hash: string, params: URLSearchParams): void {
    const view = views.get(route) ?? (document.createElement(route.tag) as View);
    if (hashes.get(route) !== hash) view.params = params;
    hashes.set(route, hash);
    if (!views.has(route)) {
      view.addEventListener("view-params", (event) => save(route, (event as CustomEvent).detail));
      views.set(route, main.appendChild(view));
    }
    view.hidden = false;
  }

  async function navigate(): Promise<void> {
    const { hash } = location;
    const [, name, query] = /^#?\/?([^?]*)\??(.*)/.exec(hash) ?? [];
    const named = name ? routes.find((route) => route.name === name) : routes[0];
    const params = new URLSearchParams(query);
    const fault = linkFault(named, params);
    const route = named ?? routes[0];
    current = route;
    say(fault);
    document.title = `${route.title} · Shrinklab`;
    for (const [other, view] of views) view.hidden = other !== route;
    try {
      if (route.lazy && !customElements.get(route.tag)) await loadScript(route.name);
      const bare = `#/${route.name}`;
      if (location.hash !== hash) return;
      if (fault) open(route, hashes.get(route) ?? bare, new URLSearchParams());
      else open(route, query ? hash : bare, params);
    } catch {
      say(`The ${route.name} view did not load. Check your connection and reload the page.`);
    }
    drawNavigation();
  }

  addEventListener("hashchange", navigate);
  navigate();
}
