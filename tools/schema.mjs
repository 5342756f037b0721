// Joins the parts of the API's JSON Schema, and generates the TypeScript types from it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "json-schema-to-typescript";
import { filesIn, root } from "./shell.mjs";

/** @param {string} name */
const ref = (name) => ({ $ref: `#/$defs/${name}` });

/** @param {Record<string, object>} properties */
const record = (properties) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

export async function writeSchemaAndTypes() {
  const parts = filesIn("cpp/api/schema", /\.json$/).map((file) => readFileSync(join(root, file), "utf8"));
  const $defs = Object.assign({}, ...parts.map((text) => JSON.parse(text).$defs));
  const requests = Object.keys($defs).filter((name) => name.endsWith("Request"));
  const results = Object.fromEntries(
    requests.map((name) => [$defs[name].properties.op.const, ref(name.replace(/Request$/, "Result"))]),
  );
  $defs.ApiRequest = { oneOf: requests.map(ref) };
  $defs.ApiFailure = record({ ok: { const: false }, error: ref("ApiError") });
  $defs.ApiResponse = {
    oneOf: [record({ ok: { const: true }, result: { anyOf: Object.values(results) } }), ref("ApiFailure")],
  };
  const schema = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "Shrinklab API",
    anyOf: [ref("ApiRequest"), ref("ApiResponse")],
    $defs,
  };
  mkdirSync(join(root, "lib"), { recursive: true });
  writeFileSync(join(root, "lib/schema.json"), JSON.stringify(schema, null, 1));

  // JSON has no typed arrays, so the types widen the two list definitions that may be one.
  const typed = structuredClone($defs);
  typed.Scalars = { description: $defs.Scalars.description, tsType: "(number | string)[] | Float64Array" };
  typed.Vector = { description: $defs.Vector.description, tsType: "number[] | Float64Array" };
  typed.Results = record(results);
  // A described reference would be emitted as a numbered copy of its type.
  const plainReferences = JSON.parse(JSON.stringify(typed), (_, value) =>
    value?.$ref && value.description
      ? { description: value.description, tsType: value.$ref.split("/").pop() }
      : value,
  );
  const api = record(Object.fromEntries(Object.keys(typed).map((name) => [name, ref(name)])));
  const types = await compile(/** @type {object} */ ({ ...api, $defs: plainReferences }), "Definitions", {
    bannerComment: "// Generated from cpp/api/schema by tools/schema.mjs.",
    format: false,
  });
  writeFileSync(join(root, "web/engine/api.ts"), types);
}
