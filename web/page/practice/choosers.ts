// The controls that the practice and exam views share.
import { html, type TemplateResult } from "lit";
import type { FamilyInfo, Format } from "../../engine/api";

export const topicsOf = (families: FamilyInfo[]): [topic: string, families: FamilyInfo[]][] =>
  [...new Set(families.map(({ topic }) => topic))].map((topic) => [
    topic,
    families.filter((family) => family.topic === topic),
  ]);

/** A labelled menu of `[value, text]` pairs. */
export function menu<Value extends string>(
  label: string,
  options: [Value, string][],
  chosen: Value,
  onChange: (value: Value) => void,
): TemplateResult {
  return html`<label class="field"><span>${label}</span>
    <select @change=${(event: Event) => onChange((event.target as HTMLSelectElement).value as Value)}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
    </select></label>`;
}

/** The empty value is every topic. */
export const topicMenu = (families: FamilyInfo[], chosen: string, onChange: (topic: string) => void) =>
  menu(
    "Topic",
    [["", "All topics"], ...topicsOf(families).map(([topic]): [string, string] => [topic, topic])],
    chosen,
    onChange,
  );

export const formatMenu = (chosen: Format, onChange: (format: Format) => void) =>
  menu<Format>(
    "Answers",
    [
      ["typed", "Typed"],
      ["choice", "Five choices"],
    ],
    chosen,
    onChange,
  );

export const familiesIn = (families: FamilyInfo[], topic: string): string[] =>
  families.filter((family) => !topic || family.topic === topic).map(({ id }) => id);
