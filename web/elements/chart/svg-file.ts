import type { Chart } from "./chart";

const PAINT = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
  "paint-order",
  "font-family",
  "font-size",
  "font-weight",
];

/** The text of an SVG file that looks as the chart does on screen. */
export function svgFile(chart: Chart): string {
  const drawn = chart.renderRoot.querySelector("svg");
  if (!drawn) return "";
  const copy = drawn.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("path, text");
  drawn.querySelectorAll("path, text").forEach((element, i) => {
    const style = getComputedStyle(element);
    for (const name of PAINT) copies[i]?.setAttribute(name, style.getPropertyValue(name));
  });
  const label = copy.querySelector(".label, .marker");
  copy.style.background = label?.getAttribute("stroke") ?? "";
  return new XMLSerializer().serializeToString(copy).replace(/<!--.*?-->/g, "");
}
