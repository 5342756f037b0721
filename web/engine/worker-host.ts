// The side of a worker that does the work. See worker-client.ts for the page's side.

export interface Progress {
  stage: string;
  /** Of the stage, from 0 to 1. */
  share: number;
}

export type Jobs = Record<string, (input: never) => Promise<unknown>>;

export interface JobMessage {
  id: number;
  job: string;
  input: unknown;
}

export type WorkerMessage =
  { id: number; output: unknown } | { id: number; failure: string } | { progress: Progress };

/** Milliseconds between reports, so that a busy worker cannot flood the page. */
const REPORT_INTERVAL = 50;

const send = (message: WorkerMessage) => postMessage(message);

let lastReport = Number.NEGATIVE_INFINITY;

export function reportProgress(progress: Progress): void {
  if (progress.share > 0 && performance.now() - lastReport < REPORT_INTERVAL) return;
  lastReport = performance.now();
  send({ progress });
}

/** Answers the page's requests, one at a time and in order. */
export function serve(jobs: Jobs): void {
  let queue = Promise.resolve();
  addEventListener("message", ({ data: { id, job, input } }: MessageEvent<JobMessage>) => {
    queue = queue.then(async () => {
      try {
        send({ id, output: await jobs[job]?.(input as never) });
      } catch (error) {
        send({ id, failure: error instanceof Error ? error.message : String(error) });
      }
    });
  });
}
