// Reads a column as categories, in the order that R gives a factor's levels.
import type { Column, Level, RawColumn } from "./column";
import { addTo, type Cell } from "./grid";
import { isMissingText } from "./spelling";
import { list, oneLine, quote } from "./wording";

/** More categories than this are names or free text, and nobody reads their order. */
const MAX_SORTED = 10_000;

const tidy = (cell: Cell) => oneLine(String(cell).normalize("NFKC")).replace(/(?<=\p{L})\.$/u, "");

/** Sorts labels alphabetically, whatever their case, as R does in an English locale. */
function sortLevels(levels: Level[]): void {
  if (levels.length <= MAX_SORTED) levels.sort((a, b) => a.label.localeCompare(b.label, "en"));
}

/** Groups the spellings of each category, commonest first. */
function groupSpellings(counts: Map<Cell, number>): { groups: Cell[][]; keptApart: Cell[] } {
  const caseless = new Map<string, Cell[]>();
  for (const [cell] of [...counts].sort((a, b) => b[1] - a[1]))
    addTo(caseless, tidy(cell).toLowerCase(), cell);

  const groups: Cell[][] = [];
  const keptApart: Cell[] = [];
  for (const [key, cells] of caseless) {
    const cased = new Map<string, Cell[]>();
    if (cells.length > 1) for (const cell of cells) addTo(cased, tidy(cell), cell);
    const [most = 0, next = 0] = [...cased.values()].map(([cell = ""]) => counts.get(cell) ?? 0);
    // In a short code that is often written both ways, such as the genotypes AA and Aa, case is the meaning.
    if (key.length <= 2 && !/^(no?|[yfmt])$/.test(key) && next > 1 && next > most / 20) {
      groups.push(...cased.values());
      keptApart.push(...cased.keys());
    } else groups.push(cells);
  }
  return { groups, keptApart };
}

function toLevel(spellings: Cell[]): Level {
  const label = oneLine(String(spellings[0])).normalize();
  return { label: /^(true|false)$/i.test(label) ? label.toUpperCase() : label, spellings };
}

export function toCategories(raw: RawColumn): Column {
  const counts = new Map<Cell, number>();
  const missing = new Set<string>();
  for (let index = 0; index < raw.rows.length; index++) {
    const cell = raw.cell(index);
    if (typeof cell === "string" && isMissingText(cell)) missing.add(cell);
    else counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  const { groups, keptApart } = groupSpellings(counts);
  const levels = groups.map(toLevel);
  sortLevels(levels);
  const codes = new Map(levels.flatMap(({ spellings }, code) => spellings.map((cell) => [cell, code])));
  const changes = levels
    .filter(({ spellings }) => spellings.length > 1)
    .slice(0, 10)
    .map(({ spellings }) => `Took ${list(spellings.map(quote))} for one category`);
  if (keptApart.length > 0)
    changes.push(`Kept ${list(keptApart.map(quote))} apart, though they differ only in case,`);
  const values = Float64Array.from(raw.rows, (_, index) => codes.get(raw.cell(index)) ?? Number.NaN);
  return { name: raw.name, position: raw.position, values, levels, missing: [...missing], changes };
}

/** A column of numeric codes as categories, in numeric order, like R's factor(). */
export function codesToCategories(column: Column): Column {
  const distinct = [...new Set(column.values)].filter((value) => !Number.isNaN(value)).sort((a, b) => a - b);
  const codes = new Map(distinct.map((value, code) => [value, code]));
  return {
    ...column,
    coded: true,
    values: column.values.map((value) => codes.get(value) ?? Number.NaN),
    levels: distinct.map((value) => ({ label: String(value), spellings: [value] })),
  };
}
