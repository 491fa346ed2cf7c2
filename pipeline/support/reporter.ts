export interface Progress {
  advance(steps?: number): void;
  /** What has been found so far, to show beside the bar. */
  describe?(status: string): void;
  stop(): void;
}

/** Where work tells of itself. The command line prints it; the library is silent unless given one. */
export interface Reporter {
  note(message: string): void;
  /** A note that changes what the figures mean, so `--quiet` keeps it. */
  warn(message: string): void;
  progress(label: string, total: number): Progress;
}

const silence = (): void => {};

/** Whether a note would reach anyone, for those that take work. */
export const hearsNotes = ({ note }: Reporter): boolean => note !== silence;

export function reporterFrom(listeners: Partial<Reporter> = {}): Reporter {
  return { note: silence, warn: silence, progress: () => ({ advance() {}, stop() {} }), ...listeners };
}

export async function withProgress<T>(
  reporter: Reporter,
  label: string,
  total: number,
  work: (progress: Progress) => Promise<T>,
): Promise<T> {
  const progress = reporter.progress(label, total);
  try {
    return await work(progress);
  } finally {
    progress.stop();
  }
}
