import { type JobInput, type JobName, type JobOutput, runJob } from "./jobs/list.ts";
import { Kernel, type WorkspaceMemory } from "./workspace/kernel.ts";

/** A job, with the shared memory that it is to run on. */
export interface Delivery<Name extends JobName> {
  loaded: WorkspaceMemory;
  slot: number;
  name: Name;
  input: JobInput<Name>;
}

/** A thread's entry point. */
export default function runDelivery<Name extends JobName>({
  loaded,
  slot,
  name,
  input,
}: Delivery<Name>): JobOutput<Name> {
  return runJob(new Kernel(loaded, slot), name, input);
}
