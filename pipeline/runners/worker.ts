import { type BoardMemory, Kernel, type Seat } from "../solver/board/kernel.ts";
import { type JobInput, type JobName, type JobOutput, runJob } from "../solver/jobs/list.ts";

/** A job, with the shared memory that it is to run on. */
export interface Delivery<Name extends JobName> {
  loaded: BoardMemory;
  seat: Seat;
  name: Name;
  input: JobInput<Name>;
}

/** A thread's entry point. */
export default function runDelivery<Name extends JobName>({
  loaded,
  seat,
  name,
  input,
}: Delivery<Name>): JobOutput<Name> {
  return runJob(new Kernel(loaded, seat), name, input);
}
