import type { CandidatesRequest, CvTableRequest, ExerciseResult } from "../../engine/api";
import { calculatorHash, viewHash } from "../shared/link";

/** The tables view keeps its request in the address as JSON. */
export const tableParams = (request: CandidatesRequest | CvTableRequest): URLSearchParams =>
  new URLSearchParams({ table: JSON.stringify(request) });

/** The address that opens a problem on the Shrinklab page at `page`, unless that is not a web page's address. */
export function calculatorLink(
  page: string,
  request: NonNullable<ExerciseResult["calculator"]>,
): string | undefined {
  const link = document.createElement("a");
  link.href = page;
  link.hash = request.op === "compare" ? calculatorHash(request) : viewHash("tables", tableParams(request));
  return /^(https?|file):$/.test(link.protocol) ? link.href : undefined;
}
