// The engine's blocks as static HTML, for documents and LMSs where no script of ours runs.
import type { Block, Plot, Table } from "../engine/api";
import { lines, Markup, markup, reference } from "./markup";
import { PLOT_SIZE } from "./plot";

/** What differs between the places that show a question. */
export interface Medium {
  text(text: string): Markup;
  formula(tex: string): Markup;
  /** The address of a plot's picture. */
  picture(plot: Plot): string;
}

// Styles are inline because an LMS keeps no stylesheet. Canvas's sanitiser allows these properties.
const CELL = "border: 1px solid #999; padding: 0.2em 0.6em; text-align: center";

function table({ head, rows }: Table, { text }: Medium): Markup {
  const header = (cell: string, scope: string) =>
    markup`<th scope="${scope}" style="${CELL}">${text(cell)}</th>`;
  const row = ([name = "", ...cells]: string[]) =>
    markup`<tr>${header(name, "row")}${cells.map((cell) => markup`<td style="${CELL}">${text(cell)}</td>`)}</tr>`;
  const top = markup`<thead><tr>${head.map((cell) => header(cell, "col"))}</tr></thead>`;
  return markup`<table style="border-collapse: collapse; margin: 0.6em 0">${top}<tbody>${rows.map(row)}</tbody></table>`;
}

function figure(plot: Plot, medium: Medium): Markup {
  const size = markup`width="${PLOT_SIZE.width}" style="max-width: 100%"`;
  return markup`<p><img src="${medium.picture(plot)}" alt="${plot.description}" ${size}></p>`;
}

export function blocksHtml(blocks: Block[], medium: Medium): Markup {
  return markup`${blocks.map((block) => [
    block.title && markup`<p><strong>${medium.text(block.title)}</strong></p>`,
    block.text && markup`<p>${medium.text(block.text)}</p>`,
    block.tex?.map(medium.formula),
    block.table && table(block.table, medium),
    block.plot && figure(block.plot, medium),
  ])}`;
}

/** Starts of TeX (`\(`, `$$`, `[tex]`), of AsciiMath (a backtick) and of the LMSs' own tokens (`@@`, `$NAME$`). */
const ACTIVE = /[\\$`]|@(?=@)|\[(?=\/?tex)/g;

/**
 * Text for Moodle and Canvas. MathJax reads the parsed page, so only an element boundary stops a delimiter.
 * Moodle looks for cloze fields between braces in the source, so references stop those.
 */
export function lmsText(text: string): Markup {
  const inert = lines(text).source.replace(ACTIVE, '<span class="nolink mathjax_ignore">$&</span>');
  return new Markup(inert.replace(/[{}]/g, reference));
}

/**
 * Moodle and Canvas both typeset `\(…\)` with MathJax, and it is far shorter than MathML. Neither keeps
 * inline SVG through its sanitiser or editor, so `picture` must store the plot as a file.
 */
export const lmsMedium = (picture: Medium["picture"]): Medium => ({
  text: lmsText,
  formula: (tex) => markup`<p class="mathjax_process">\\(\\displaystyle ${tex}\\)</p>`,
  picture,
});
