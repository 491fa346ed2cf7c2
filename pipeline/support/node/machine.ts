// What this process may use of the machine. In a container that is less than the machine has.
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { dirname, join } from "node:path";

const MOST_THREADS = 64;
/** About what one more thread adds, at the most, to a build or a search. */
const MEGABYTES_PER_THREAD = 250;
const RESERVED_MEGABYTES = 1700;
const ADDRESS_MEGABYTES = { toStart: 3000, perThread: 1000 };

const textAt = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8") : "");

/** The cores that Linux's control groups allow. Node 20 counts only those that the process can see. */
export function coreQuota(root = "/sys/fs/cgroup", membership = textAt("/proc/self/cgroup")): number {
  const quotas = [
    `${textAt(join(root, "cpu/cpu.cfs_quota_us"))} ${textAt(join(root, "cpu/cpu.cfs_period_us"))}`,
  ];
  for (let group = /^0::(\/.*)/m.exec(membership)?.[1] ?? "/"; ; group = dirname(group)) {
    quotas.push(textAt(join(root, group, "cpu.max")));
    if (group === "/") break;
  }
  const cores = quotas.map((text) => text.split(/\s+/).map(Number)).map(([time, period]) => time / period);
  return Math.ceil(Math.min(...cores.filter((count) => count > 0)));
}

export function usableMegabytes(): number {
  return Math.floor(Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 2 ** 20);
}

/** A quarter of a small machine's memory, and all but a reserve of a larger one's. */
export function megabytesForCaches(): number {
  return Math.max(usableMegabytes() / 4, usableMegabytes() - RESERVED_MEGABYTES);
}

/** Under `ulimit -v`, a thread that cannot reserve its addresses ends the process without a message. */
function threadsWithAddresses(): number {
  const bytes = Number(/^Max address space +(\d+)/m.exec(textAt("/proc/self/limits"))?.[1] ?? Infinity);
  return Math.floor((bytes / 2 ** 20 - ADDRESS_MEGABYTES.toStart) / ADDRESS_MEGABYTES.perThread);
}

/** As many threads as were asked for, or as there are cores, and as fit in memory. */
export function usableThreads(asked = Math.min(availableParallelism(), coreQuota())): number {
  const fitting = Math.min(Math.floor(usableMegabytes() / MEGABYTES_PER_THREAD), threadsWithAddresses());
  return Math.max(Math.min(asked, MOST_THREADS, fitting), 1);
}
