export type NumberStyle = "fraction" | "decimal";

/** A longer fraction is harder to read than its decimal. */
const LONGEST_FRACTION = 13;

/** Four decimals: more for a small number, so that only a true zero prints as 0, and fewer past seven digits. */
export function decimalText(value: number): string {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e12)) return Number(value.toPrecision(4)).toExponential();
  if (size < 1) return String(Number(value.toPrecision(4)));
  const places = 6 - Math.floor(Math.log10(size));
  return String(Number(value.toFixed(Math.min(Math.max(places, 0), 4))));
}

/** A result as ASCII text, from its value and its entry in the result's `exact` member. */
export function plainNumber(value: number, exact?: string | null, style: NumberStyle = "fraction"): string {
  return style === "fraction" && exact && exact.length <= LONGEST_FRACTION ? exact : decimalText(value);
}

/** The same for the screen, with a true minus sign. A missing value is a dash. */
export function formatNumber(value?: number | null, exact?: string | null, style?: NumberStyle): string {
  return value == null ? "–" : plainNumber(value, exact, style).replaceAll("-", "−");
}

/** A value of λ as people type it: 0.7 rather than 7/10, and a fraction only where the decimal goes on. */
export function formatLambda(value?: number | null, exact?: string | null, style?: NumberStyle): string {
  return formatNumber(value, exact, Number(decimalText(value ?? 0)) === value ? "decimal" : style);
}
