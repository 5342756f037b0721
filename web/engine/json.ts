/** A response as JSON text. JSON.stringify alone would write a typed array as an object. */
export function responseJson(response: unknown): string {
  return JSON.stringify(response, (_, value) => (value instanceof Float64Array ? Array.from(value) : value));
}
