// The solver asks its questions as jobs, and a runner decides where they run.
import type { GameSpec } from "../rules/spec.ts";
import type { BoardNeeds } from "./board/memory-map.ts";
import type { Numbering } from "./board/numbering.ts";
import type { JobInput, JobName, JobOutput } from "./jobs/list.ts";

/** A spec that a runner has made ready for jobs. */
export interface Board {
  spec: GameSpec;
  numbering: Numbering;
  /** How many jobs can run at a time. */
  threads: number;
  /** A job's input and output are plain data. */
  run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>>;
}

/** Runs `work` once for each of the board's threads, all at the same time. */
export async function onEachThread({ threads }: Board, work: () => Promise<void>): Promise<void> {
  await Promise.all(Array.from({ length: threads }, work));
}

export interface BoardRequest extends BoardNeeds {
  /** Once it is aborted, jobs fail with its reason. */
  signal?: AbortSignal;
}

export interface Runner {
  /** The board lasts until `work` has ended. Requests take turns. */
  withBoard<T>(spec: GameSpec, request: BoardRequest, work: (board: Board) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
