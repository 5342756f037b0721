// The fast path for numbers as programs write them. Everything else is left as text for spelling.ts.
import type { Cell, DecimalMark } from "./grid";

const ZERO = 0x30;
const MINUS = 0x2d;
const POINT = 0x2e;
const COMMA = 0x2c;
const EXPONENT = /^[eE][-+]?\d\d?$/;

/** Up to 15 digits, both the digits and the power of ten are exact doubles, so one division rounds correctly. */
const POWERS_OF_TEN = Array.from({ length: 16 }, (_, k) => Number(`1e${k}`));

/**
 * The cell as a number if it has one reading, so that ten million cells are never all held as strings.
 * `marks[column]` is the column's decimal mark, and is set by the first number that proves it.
 */
export function toCell(text: string, marks: (DecimalMark | undefined)[], column: number): Cell {
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  let digits = 0;
  let markAt = -1;
  let end = start;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (markAt < 0 && (code === POINT || code === COMMA)) markAt = end;
    else break;
  }
  const whole = (markAt < 0 ? end : markAt) - start;
  const places = markAt < 0 ? 0 : end - markAt - 1;
  const leadingZero = text.charCodeAt(start) === ZERO;
  const hasTail = end < text.length;
  if (whole === 0 || whole > 15 || (leadingZero && whole > 1)) return text;
  if (hasTail && (markAt < 0 || !EXPONENT.test(text.slice(end)))) return text;

  if (markAt >= 0) {
    const mark = text.charCodeAt(markAt) === POINT ? "." : ",";
    const mayBeThousands = places === 3 && whole <= 3 && !leadingZero;
    if (places === 0 || (marks[column] ? marks[column] !== mark : mayBeThousands)) return text;
    marks[column] = mark;
    if (hasTail || whole + places > 15) return Number(mark === "." ? text : text.replace(",", "."));
  }
  return (start ? -digits : digits) / (POWERS_OF_TEN[places] ?? 1);
}
