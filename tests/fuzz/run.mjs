// `npm run fuzz [-- SECONDS]` runs each fuzzer for that long. A finding is saved in build/fuzz/.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { sampleRequests } from "../support/requests.mjs";

const seconds = process.argv[2] ?? 60;
const requests = [1, 2].flatMap(sampleRequests).map((request) => JSON.stringify(request));
const words = new Set(requests.join().match(/"[a-zA-Z0-9-]+"/g));
const extremes = [
  "1e300",
  "1e-300",
  "-0",
  "1e150",
  "e-200",
  "99999999999999999999",
  "9223372036854775807",
  "null",
];
const dictionary = [...words, ...extremes].map((word) => JSON.stringify(word));
writeFileSync("build/fuzz/words", dictionary.join("\n"));

const starts = {
  call: requests,
  read_number: ["6/(9+4)", "−1 1/2", "4.615e-1", "1,250.5", "０，５", "2×10⁻³", "1¾", "2^(3)"],
};
for (const [name, inputs] of Object.entries(starts)) {
  const corpus = `build/fuzz/corpus-${name}`;
  mkdirSync(corpus, { recursive: true });
  for (const [i, input] of inputs.entries()) writeFileSync(`${corpus}/start-${i}`, input);
  const options = [
    `-max_total_time=${seconds}`,
    "-timeout=60",
    "-dict=build/fuzz/words",
    "-artifact_prefix=build/fuzz/",
  ];
  execFileSync(`build/fuzz/fuzz_${name}`, [...options, corpus], { stdio: "inherit" });
}
