import { seeded } from "./random.mjs";
import { sampleRequests } from "./requests.mjs";

const EXTREMES = [
  0,
  0,
  0,
  1,
  -1,
  2,
  1e300,
  -1e300,
  1e-300,
  1e150,
  1e-150,
  1e100,
  1e-100,
  1e18,
  2 ** 53,
  1e-17,
  "1/3",
  "",
  null,
  [],
  {},
];

/** Sample requests with a few of their numbers, or whole lists, replaced by extreme values. */
export function* mutatedRequests(seed, count) {
  const random = seeded(seed);
  const samples = sampleRequests(seed).map((request) => JSON.stringify(request));
  for (let i = 0; i < count; i++) {
    const sample = random.pick(samples);
    const chance = 2 / (1 + (sample.match(/\d+/g)?.length ?? 0));
    yield JSON.parse(sample, (_, value) => {
      if (typeof value === "number" && random.uniform() < chance) return random.pick(EXTREMES);
      if (typeof value?.[0] !== "number" || random.uniform() >= chance) return value;
      const factor = Number(random.pick(EXTREMES));
      return value.map((x) => x * factor);
    });
  }
}
