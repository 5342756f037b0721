export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** The median time of at least three runs, repeated for about `milliseconds`, after one that is not counted. */
export function medianMs(run, milliseconds = 700) {
  run();
  const times = [];
  for (let total = 0; times.length < 3 || (total < milliseconds && times.length < 5000); ) {
    const start = performance.now();
    run();
    times.push(performance.now() - start);
    total += times.at(-1);
  }
  return median(times);
}

export function succeeded(response) {
  if (!response.ok) throw new Error(response.error.message);
  return response.result;
}
