// Adds the workers, their rate and the time left to a search's progress.
import type { Progress, Reporter } from "../../support/reporter.ts";
import { counted, durationText, grouped } from "../../support/text.ts";
import type { Workers } from "./workers.ts";

const SAMPLE_MS = 1000;
/** The rate is that of the last five minutes, or of the time since a worker came or went. */
const MOST_SAMPLES = 300;

export interface Sample extends Pick<Workers, "workers" | "threads" | "jobsDone"> {
  seconds: number;
  /** The share of the work that is done. */
  share: number;
}

export function paceText(first: Sample, last: Sample): string {
  if (last.workers === 0) return "no workers";
  const seconds = last.seconds - first.seconds;
  const [jobs, share] = [last.jobsDone - first.jobsDone, last.share - first.share];
  const [rate, unit] = jobs >= seconds ? [jobs / seconds, "s"] : [(60 * jobs) / seconds, "min"];
  const left = (Math.max(1 - last.share, 0) * seconds) / share;
  return [
    counted(last.workers, "worker"),
    ...(jobs > 0 ? [`${grouped(Number(rate.toPrecision(2)))} jobs/${unit}`] : []),
    ...(share > 0 ? [`${durationText(left)} left`] : []),
  ].join(", ");
}

function paced(progress: Progress, total: number, workers: Workers): Progress {
  let [done, status, pace] = [0, "", ""];
  let samples: Sample[] = [];
  const show = (): void => progress.describe?.([pace, status].filter(Boolean).join("; "));
  const timer = setInterval(() => {
    const { workers: count, threads, jobsDone } = workers;
    const sample = {
      workers: count,
      threads,
      jobsDone,
      seconds: performance.now() / 1000,
      share: done / total,
    };
    samples = samples[0]?.threads === threads ? [...samples.slice(-MOST_SAMPLES), sample] : [sample];
    pace = workers.isConnected ? paceText(samples[0], sample) : "no connection";
    show();
  }, SAMPLE_MS);
  return {
    advance(steps = 1) {
      done += steps;
      progress.advance(steps);
    },
    describe(text) {
      status = text;
      show();
    },
    stop() {
      clearInterval(timer);
      progress.stop();
    },
  };
}

export const withPace = (reporter: Reporter, workers: Workers): Reporter => ({
  ...reporter,
  progress: (label, total) => paced(reporter.progress(label, total), total, workers),
});
