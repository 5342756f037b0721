import { html, LitElement, nothing, svg, type TemplateResult, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import { define } from "../shared/define";
import styles from "./chart.css?inline";
import { type Layout, layOut } from "./layout";
import { DASHES, drawAxes, drawLabels, drawLines, drawPoint, drawRule, SHAPES, toneClass } from "./marks";
import type { ChartSpec, LegendEntry, Series } from "./spec";

function legendEntry({ label, tone, dash = 0, marker }: LegendEntry): TemplateResult {
  return html`<span><svg width="32" height="12" class=${toneClass(tone)} aria-hidden="true">
    <path class="line" d="M1 6H31" stroke-dasharray=${DASHES[dash % 6]} />
    <path class="marker" d="M16 6${marker ? SHAPES[marker] : ""}" />
  </svg>${label}</span>`;
}

/** `<shrink-chart .spec=${…}>`: a line chart as wide as its container, coloured by the tokens around it. */
export class Chart extends LitElement {
  static override properties = { spec: { attribute: false }, width: { state: true } };
  static override styles = unsafeCSS(styles);

  declare spec?: ChartSpec;
  declare private width: number;
  #laidOut?: { series: readonly Series[]; settings: string; layout: Layout };

  // Redrawing changes the height, which inside the observer's own callback would be reported as a loop.
  readonly #observer = new ResizeObserver(([entry]) => {
    const width = Math.round(entry?.contentRect.width ?? 0);
    if (width > 0) {
      requestAnimationFrame(() => {
        this.width = width;
      });
    }
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  #layout(spec: ChartSpec): Layout {
    const { series, rules, points, description, ...rest } = spec;
    const width = this.width ?? 480;
    const settings = JSON.stringify([width, rest]);
    if (this.#laidOut?.series !== series || this.#laidOut.settings !== settings) {
      this.#laidOut = { series, settings, layout: layOut(spec, width) };
    }
    return this.#laidOut.layout;
  }

  protected override render(): unknown {
    const { spec } = this;
    if (!spec) return nothing;
    const layout = this.#layout(spec);
    const { width, height, left, right, top, bottom } = layout;
    const fixed = () => svg`
      <clipPath id="area">
        <rect x=${left - 6} y=${top - 6} width=${Math.max(right - left + 12, 0)} height=${bottom - top + 12} />
      </clipPath>
      ${drawAxes(spec, layout)}
      <g clip-path="url(#area)">${drawLines(spec.series, layout)}</g>
      ${drawLabels(spec, layout)}`;
    return html`<svg class="plot" role="img" aria-label=${spec.description} viewBox="0 0 ${width} ${height}">
        ${guard([layout], fixed)}
        ${spec.rules?.map((rule, index) => drawRule(rule, index, layout))}
        ${spec.points?.map((point) => drawPoint(point, layout))}
      </svg>
      <div class="legend">${spec.legend?.map(legendEntry)}</div>`;
  }
}

define("shrink-chart", Chart);
