// One launch's conversation with a SCORM 1.2 LMS.

interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** The nearest API in this window or those around it. */
function apiAround(start: Window): Api | undefined {
  for (let frame = start; ; frame = frame.parent) {
    try {
      if ("API" in frame && frame.API) return frame.API as Api;
    } catch {
      // A window of another origin hides its members, and still has a parent.
    }
    if (frame === frame.parent) return undefined;
  }
}

/** HHHH:MM:SS, the CMITimespan format. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const fields = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return fields.map((field) => String(field).padStart(2, "0")).join(":");
}

/** The standard says "true". Some LMSs answer with a boolean. */
const succeeded = (answer: string): boolean => String(answer) === "true";

export class Session {
  /** Undefined outside an LMS, or where it refuses to start. */
  static start(): Session | undefined {
    const opener: Window | null = window.opener ?? window.top?.opener;
    const api = apiAround(window) ?? (opener ? apiAround(opener) : undefined);
    return api && succeeded(api.LMSInitialize("")) ? new Session(api) : undefined;
  }

  private constructor(private readonly api: Api) {}

  get(name: string): string {
    return String(this.api.LMSGetValue(`cmi.${name}`) ?? "");
  }

  /** Whether the LMS took every value. */
  set(values: Record<string, string | number>): boolean {
    return Object.entries(values)
      .map(([name, value]) => succeeded(this.api.LMSSetValue(`cmi.${name}`, String(value))))
      .every(Boolean);
  }

  commit(): boolean {
    return (
      this.set({ "core.session_time": timespan(performance.now()) }) && succeeded(this.api.LMSCommit(""))
    );
  }

  finish(): void {
    this.api.LMSFinish("");
  }
}
