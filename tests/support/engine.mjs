import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { createEngine } from "../../lib/index.js";

export const engine = await createEngine();

const schema = JSON.parse(readFileSync(new URL("../../lib/schema.json", import.meta.url), "utf8"));
const ajv = new Ajv({ allowUnionTypes: true }).addSchema(schema, "api");

export const toJson = (value) =>
  JSON.stringify(value, (_, item) => (ArrayBuffer.isView(item) ? Array.from(item) : item));

export function assertMatchesSchema(definition, value) {
  const validate = ajv.getSchema(`api#/$defs/${definition}`);
  assert.ok(validate(JSON.parse(toJson(value))), `${definition}: ${ajv.errorsText(validate.errors)}`);
}

/** The result of a request that must succeed. Both are checked against the schema. */
export function result(request) {
  const response = engine.call(request);
  if (!response.ok) assert.fail(`${response.error.message} ${toJson(request).slice(0, 600)}`);
  const name = request.op[0].toUpperCase() + request.op.slice(1);
  assertMatchesSchema(`${name}Request`, request);
  assertMatchesSchema(`${name}Result`, response.result);
  return response.result;
}

/** The error of a request that must be refused. */
export function refusal(request) {
  const response = engine.call(request);
  assertMatchesSchema("ApiFailure", response);
  return response.error;
}
