// What a family promises to keep, without the wording and wrong choices that may be corrected.
// To print a new family's entry for pinned.json: node tests/api/quiz/pin.mjs FAMILY
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { engine } from "../../support/engine.mjs";

const SEEDS = [...Array(200).keys(), 2 ** 31, 2 ** 53 - 1];

function frozen(family, seed) {
  const call = (op, format) => engine.call({ op, family, seed, format }).result;
  const { prompt, parts, calculator } = call("exercise");
  const cells = prompt.flatMap(({ table }) => table?.rows.flat() ?? []).filter((cell) => /^−?\d/.test(cell));
  const answers = (format) =>
    Object.entries(call("solution", format).rules).map(([id, rules]) => {
      const { value, choice } = rules.find(({ correct }) => correct);
      return `${id}=${choice ?? value}`;
    });
  // Where a question has no numbers, the words of its key and of its statements are all that identify it.
  const words =
    cells.length > 0 ? [] : [...prompt.slice(-3), ...parts].map(({ text, label }) => text ?? label ?? "");
  const lambda = calculator?.lambda ?? calculator?.s ?? "";
  return [
    cells.join(" "),
    lambda,
    answers().join(" "),
    answers("choice"),
    words.filter((text) => /^I+\.|\?$/.test(text)),
  ].join(" | ");
}

export function pin(family) {
  const all = SEEDS.map((seed) => frozen(family, seed));
  return { seed7: all[7], digest: createHash("sha256").update(all.join("\n")).digest("hex").slice(0, 16) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(
    JSON.stringify(Object.fromEntries(process.argv.slice(2).map((family) => [family, pin(family)])), null, 2),
  );
}
