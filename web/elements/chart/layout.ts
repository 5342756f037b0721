import { type Axis, extent, type Interval, makeAxis } from "./axis";
import type { ChartSpec, Series } from "./spec";

/** The average width of a character of the chart's text, and the height of a line, in pixels. */
export const CHARACTER = 6.8;
export const LINE = 14;

export interface Layout {
  width: number;
  height: number;
  /** The edges of the plotting area. */
  left: number;
  right: number;
  top: number;
  bottom: number;
  x: Axis;
  y: Axis;
  /** How many characters of a line's label fit. */
  labelLength: number;
}

function heights({ y, errors }: Series): ArrayLike<number>[] {
  if (!errors) return [y];
  return [-1, 1].map((sign) => Array.from(y, (value, i) => value + sign * (errors[i] ?? 0)));
}

function widen([low, high]: Interval, span: number): Interval {
  return [(low + high - span) / 2, (low + high + span) / 2];
}

export function layOut(spec: ChartSpec, width: number): Layout {
  const { series, xLog, yLog, equalUnits } = spec;
  const height = Math.round(
    Math.min(Math.max(width * (equalUnits ? 0.9 : 0.8), 250), equalUnits ? 400 : 320),
  );
  const [top, bottom] = [26, height - 40];
  const xs = series.map(({ x }) => x);
  let xDomain = spec.xDomain ?? extent(xs, xLog, equalUnits ? 0.06 : 0);
  let yDomain = spec.yDomain ?? extent(series.flatMap(heights), yLog, 0.06);

  const longest = series.reduce((most, { label = "" }) => Math.max(most, label.length), 0);
  const labelLength = Math.min(longest, Math.floor((width * 0.3) / CHARACTER));
  const labelRoom = labelLength ? labelLength * CHARACTER + 12 : 0;
  const tickLengths = makeAxis(yDomain, [bottom, top], 45, yLog).ticks.map(({ label }) => label.length);
  const tickRoom = Math.max(3, ...tickLengths) * CHARACTER + 10;
  const labelsLeft = spec.labelSide === "left";
  const left = labelsLeft ? Math.max(labelRoom, 12) : tickRoom;
  const right = width - (labelsLeft ? tickRoom : Math.max(labelRoom, 14));

  if (equalUnits) {
    const unit = Math.max(
      (xDomain[1] - xDomain[0]) / (right - left),
      (yDomain[1] - yDomain[0]) / (bottom - top),
    );
    xDomain = widen(xDomain, unit * (right - left));
    yDomain = widen(yDomain, unit * (bottom - top));
  }
  const x = makeAxis(xDomain, [left, right], 70, xLog);
  const y = makeAxis(yDomain, [bottom, top], 45, yLog);
  return { width, height, left, right, top, bottom, x, y, labelLength };
}

/** Moves labels apart until each has a line of its own between `top` and `bottom`. */
export function spread<T extends { y: number }>(labels: T[], top: number, bottom: number): T[] {
  const sorted = labels.slice(0, Math.floor((bottom - top) / LINE) + 1).sort((a, b) => a.y - b.y);
  let edge = top;
  for (const label of sorted) {
    label.y = Math.max(label.y, edge);
    edge = label.y + LINE;
  }
  edge = bottom;
  for (const label of sorted.toReversed()) {
    label.y = Math.min(label.y, edge);
    edge = label.y - LINE;
  }
  return sorted;
}
