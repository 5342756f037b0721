import * as lit from "lit";
import * as tex from "../../elements/shared/tex";
import * as engineModule from "../../engine/module";
import * as sharedEngine from "../../engine/shared";

/** The heavy modules that later scripts borrow from this one. tools/plugins.mjs redirects their imports. */
const lent = {
  lit,
  "elements/shared/tex": tex,
  "engine/module": engineModule,
  "engine/shared": sharedEngine,
};

function addToHead(element: HTMLElement): Promise<unknown> {
  return new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = reject;
    document.head.append(element);
  });
}

/** Loads NAME.js and NAME.css from beside the page. */
export function loadScript(name: string): Promise<unknown> {
  Object.assign(globalThis, { shrinklabModules: lent });
  return Promise.all([
    addToHead(Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${name}.css` })),
    addToHead(Object.assign(document.createElement("script"), { src: `${name}.js` })),
  ]);
}
