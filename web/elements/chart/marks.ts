import { nothing, svg, type TemplateResult } from "lit";
import { CHARACTER, type Layout, LINE, spread } from "./layout";
import type { ChartSpec, Point, Rule, Series, Shape, Tone } from "./spec";

export const DASHES = ["none", "7 4", "1 4", "10 4 1 4", "3 4", "14 5"];

/** Outlines that start from the marker's centre. */
export const SHAPES: Record<Shape, string> = {
  circle: "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  diamond: "m-5.5 0l5.5-5.5 5.5 5.5-5.5 5.5z",
  square: "m-3.5-3.5h7v7h-7z",
  cross: "m-1.5-1.5v-4h3v4h4v3h-4v4h-3v-4h-4v-3z",
};

export function toneClass(tone: Tone = "ink"): string {
  return typeof tone === "number" ? `tone${tone % 6}` : tone;
}

/** Calls `draw` for each point that has a place on the axes, and joins the results. */
function trace(series: Series, { x, y }: Layout, draw: (x: number, y: number, i: number) => string): string {
  let path = "";
  for (let i = 0; i < series.x.length; i++) {
    const across = x.place(series.x[i] as number);
    const down = y.place(series.y[i] as number);
    if (Number.isFinite(across + down)) path += draw(across, down, i);
  }
  return path;
}

function linePath(series: Series, layout: Layout): string {
  return trace(series, layout, (x, y) => `L${x} ${y}`).replace("L", "M");
}

function drawSeries(series: Series, layout: Layout): TemplateResult {
  const { errors, marker, dash = 0 } = series;
  const end = (i: number, sign: number) => layout.y.place((series.y[i] ?? 0) + sign * (errors?.[i] ?? 0));
  const bar = (x: number, _: number, i: number) => `M${x} ${end(i, -1) || layout.bottom}V${end(i, 1)}`;
  return svg`<g class=${toneClass(series.tone)}>
    ${errors ? svg`<path class="faint" d=${trace(series, layout, bar)} />` : nothing}
    <path class=${series.filled ? "line filled" : "line"} stroke-dasharray=${DASHES[dash % 6]} d=${linePath(series, layout)} />
    ${marker ? svg`<path class="marker" d=${trace(series, layout, (x, y) => `M${x} ${y}${SHAPES[marker]}`)} />` : nothing}
  </g>`;
}

/** Faint lines of one tone share a path, so that thousands of them cost one element. */
export function drawLines(all: readonly Series[], layout: Layout): TemplateResult {
  const crowds = new Map<string, string>();
  for (const series of all.filter(({ faint }) => faint)) {
    const tone = toneClass(series.tone);
    crowds.set(tone, (crowds.get(tone) ?? "") + linePath(series, layout));
  }
  return svg`${Array.from(crowds, ([tone, path]) => svg`<path class="faint ${tone}" d=${path} />`)}
    ${all.filter(({ faint }) => !faint).map((series) => drawSeries(series, layout))}`;
}

export function drawLabels({ series, labelSide }: ChartSpec, layout: Layout): TemplateResult[] {
  const side = labelSide === "left" ? -1 : 1;
  const edge = side < 0 ? layout.left : layout.right;
  const labels = series.flatMap((line) => {
    if (!line.label) return [];
    let end = { x: -side * Number.MAX_VALUE, y: Number.NaN };
    trace(line, layout, (x, y) => {
      if (side * x > side * end.x) end = { x, y };
      return "";
    });
    return Number.isNaN(end.y) ? [] : [{ text: line.label, tone: line.tone, y: end.y, from: end.y }];
  });
  return spread(labels, layout.top, layout.bottom).map(({ text, tone, y, from }) => {
    const shown = text.length > layout.labelLength ? `${text.slice(0, layout.labelLength - 1)}…` : text;
    return svg`<g class=${toneClass(tone)}>
      <path class="faint" d="M${edge} ${Math.min(Math.max(from, layout.top), layout.bottom)}L${edge + side * 6} ${y}" />
      <text class="label" x=${edge + side * 8} y=${y + 4} text-anchor=${side < 0 ? "end" : "start"}>${shown}</text>
    </g>`;
  });
}

export function drawAxes(spec: ChartSpec, layout: Layout): TemplateResult {
  const { left, right, top, bottom, x, y } = layout;
  const flipped = spec.labelSide === "left";
  return svg`
    ${y.ticks.map(
      ({ value, label }) => svg`
        <path class=${value === 0 ? "axis" : "grid"} d="M${left} ${y.place(value)}H${right}" />
        <text x=${flipped ? right + 6 : left - 6} y=${y.place(value) + 4} text-anchor=${flipped ? "start" : "end"}>${label}</text>`,
    )}
    ${x.ticks.map(
      ({ value, label }) => svg`
        <path class=${value === 0 ? "axis" : "grid"} d="M${x.place(value)} ${top}V${bottom + 4}" />
        <text x=${x.place(value)} y=${bottom + 17} text-anchor="middle">${label}</text>`,
    )}
    <text x=${(left + right) / 2} y=${bottom + 35} text-anchor="middle">${spec.xLabel}</text>
    <text x=${flipped ? layout.width : 0} y="13" text-anchor=${flipped ? "end" : "start"}>${spec.yLabel}</text>`;
}

/** Text beside a mark: on the right if there is room, or with `leftFirst` only if the left has none. */
function note(text: string | undefined, x: number, y: number, layout: Layout, leftFirst = false): unknown {
  if (!text) return nothing;
  const room = 7 + text.length * CHARACTER;
  const onRight = leftFirst ? x - room < layout.left : x + room < layout.right;
  return svg`<text class="label" x=${onRight ? x + 7 : x - 7} y=${y} text-anchor=${onRight ? "start" : "end"}>${text}</text>`;
}

export function drawRule({ x, label, tone }: Rule, index: number, layout: Layout): unknown {
  const across = layout.x.place(x);
  if (!(across >= layout.left - 1 && across <= layout.right + 1)) return nothing;
  return svg`<g class=${toneClass(tone)}>
    <path class="rule" d="M${across} ${layout.top}V${layout.bottom}" />
    ${note(label, across, layout.top + 11 + index * LINE, layout)}
  </g>`;
}

export function drawPoint({ x, y, label, tone, shape = "circle" }: Point, layout: Layout): unknown {
  const [across, down] = [layout.x.place(x), layout.y.place(y)];
  if (!(across >= layout.left - 1 && across <= layout.right + 1 && Number.isFinite(down))) return nothing;
  return svg`<path class="marker ${toneClass(tone)}" d="M${across} ${down}${SHAPES[shape]}" />
    ${note(label, across, down - 7, layout, true)}`;
}
