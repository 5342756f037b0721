import { gunzipSync } from "node:zlib";

/** Takes the place of unpack.ts in the command line, where loading web streams would be half of its start-up. */
export async function unpack(base64: string): Promise<BufferSource> {
  return gunzipSync(Buffer.from(base64, "base64"));
}
