// The part of the author view that gives markup to paste.
import { html, type TemplateResult } from "lit";
import type { Quiz } from "../../elements/quiz/definition";
import "../../elements/shared/copy";
import { download } from "../../elements/shared/download";
import { field, textBox } from "../../elements/shared/fields";
import { frameAddress, iframeSnippet, scriptSnippet } from "../../lms/element";
import { widgetScript } from "../../lms/player";
import { faultNotice } from "./fields";
import { siteFolder } from "./site";

function snippet(kind: string, text: string, more: unknown): TemplateResult {
  return html`<pre tabindex="0" role="region" aria-label="${kind} snippet">${text}</pre>
    <div class="row"><shrink-copy label="Copy the ${kind} snippet" .text=${() => text}></shrink-copy>${more}</div>`;
}

function forFolder(quiz: Quiz, folder: string): TemplateResult {
  const getScript = html`<button class="quiet small"
    @click=${() => download("shrinklab.js", widgetScript, "text/javascript")}>Download shrinklab.js</button>`;
  const tryFrame = html`<a class="button quiet small" href=${frameAddress(quiz, "")} target="_blank">Try the frame’s page</a>`;
  return html`<div class="columns">
    <div class="stack">
      <h3>Script, for a site of your own</h3>
      <p class="small">Paste this into your page’s HTML. shrinklab.js must be
        ${folder ? `at ${folder}shrinklab.js` : "in the same folder as that page"}. In MkDocs or Quarto, load the
        script from the site’s configuration, and paste only the second line.</p>
      ${snippet("script", scriptSnippet(quiz, folder), getScript)}
    </div>
    <div class="stack">
      <h3>Iframe, for Canvas and other hosts that remove scripts</h3>
      ${
        folder
          ? html`<p class="small">Paste this into the host’s HTML editor. The whole Shrinklab site must be at ${folder}</p>
              ${snippet("iframe", iframeSnippet(quiz, folder), tryFrame)}`
          : html`<p class="notice small">A frame needs Shrinklab on a web server. Type its address above to get the
              snippet. With no server, download a SCORM package or a question bank below.</p>`
      }
    </div>
  </div>`;
}

export function snippets(quiz: Quiz, site: string, changeSite: (site: string) => void): TemplateResult {
  const folder = siteFolder(site);
  return html`${field("Address of the folder with Shrinklab’s files", textBox({ value: site, onInput: changeSite, placeholder: "Empty: beside your page" }))}
    ${
      folder === undefined
        ? faultNotice(
            "Learners cannot open that address. Give one that starts with https://, or a path on your site.",
          )
        : forFolder(quiz, folder)
    }`;
}
