import { TableError } from "./error";
import { list, quote } from "./wording";

const loosely = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_.-]/g, "");

/**
 * The columns that a user named. Case, spaces and joining marks may differ where that leaves one match,
 * and an entry that names no column may be a list with commas.
 */
export function findColumns<T extends { name: string }>(columns: T[], names: string[]): T[] {
  if (names.length === 0) return [];
  const byName = new Map(columns.map((column) => [column.name, column]));
  function find(name: string): T[] {
    const exact = byName.get(name);
    if (exact) return [exact];
    const close = columns.filter((column) => loosely(column.name) === loosely(name));
    if (close.length === 1) return close;
    if (name.includes(",")) return name.split(",").flatMap((part) => find(part.trim()));
    const known = (close.length > 0 ? close : columns).map((column) => quote(column.name));
    throw new TableError(`There is no column ${quote(name)}. The table has ${list(known, 25)}.`);
  }
  return names.flatMap(find);
}

/** Unique names, made as R makes them: V3 for a third column without one, and x.1 for a second x. */
export function uniqueNames(labels: string[]): string[] {
  const given = new Set(labels);
  const copies = new Map<string, number>();
  return labels.map((label, j) => {
    const base = label || `V${j + 1}`;
    let copy = copies.get(base) ?? (label || !given.has(base) ? 0 : 1);
    while (copy > 0 && given.has(`${base}.${copy}`)) copy++;
    copies.set(base, copy + 1);
    return copy > 0 ? `${base}.${copy}` : base;
  });
}
