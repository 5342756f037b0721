/** A method's colour, or a number that picks from a palette of six. */
export type Tone = "ridge" | "lasso" | "elasticNet" | "ols" | "ink" | number;
export type Shape = "circle" | "diamond" | "square" | "cross";

export interface Series {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  /** Written beside the line's end. */
  label?: string;
  tone?: Tone;
  /** 0 is solid; 1 to 5 are dash patterns. */
  dash?: number;
  /** Drawn at every point. */
  marker?: Shape;
  /** Half the height of each point's error bar. */
  errors?: ArrayLike<number>;
  /** Thin and pale, for the crowd behind the lines that matter. */
  faint?: boolean;
  /** Tints the area that the line encloses. */
  filled?: boolean;
}

/** A vertical line. */
export interface Rule {
  x: number;
  label?: string;
  tone?: Tone;
}

export interface Point {
  x: number;
  y: number;
  label?: string;
  tone?: Tone;
  shape?: Shape;
}

export interface LegendEntry extends Pick<Series, "tone" | "dash" | "marker"> {
  label: string;
}

export interface ChartSpec {
  /** What the picture shows, for a reader who cannot see it. */
  description: string;
  xLabel: string;
  yLabel: string;
  /** Laid out again only when this is a new array, so keep it while rules and points move. */
  series: readonly Series[];
  rules?: readonly Rule[];
  points?: readonly Point[];
  legend?: readonly LegendEntry[];
  /** A log axis leaves out values that are not positive. */
  xLog?: boolean;
  yLog?: boolean;
  /** Default: the range of the series. */
  xDomain?: readonly [number, number];
  yDomain?: readonly [number, number];
  /** The side on which lines are labelled. Default right. */
  labelSide?: "left" | "right";
  /** A unit is as long on one axis as on the other, so that a circle is round. */
  equalUnits?: boolean;
}
