// A worker joins each search that is announced on its queue, until it is stopped. It needs no files.
import { once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import { sum } from "../../support/numbers.ts";
import { type Reporter, reporterFrom } from "../../support/reporter.ts";
import { counted } from "../../support/text.ts";
import { atATime } from "../pacing.ts";
import { addressOf } from "./address.ts";
import { connect, endsInTime, GRACE_MS, refusalText } from "./connection.ts";
import { JoinedSearch, type Machine } from "./joined-search.ts";
import { newsChannel, readSearches, SOLVER_VERSION } from "./searches.ts";
import { workerChannel } from "./workers.ts";

/** News of a search comes at once. This is for any that was missed while the connection was down. */
const LOOK_MS = 1000;

/** Each search that is known, with null for one that is refused. */
type JoinedSearches = Map<string, JoinedSearch | null>;

/** Just after a restart of the server, a search that is missing has not ended, but has yet to announce itself again. */
async function followSearches(
  searchesJoined: JoinedSearches,
  machine: Machine,
  isSettled: () => boolean,
  signal: AbortSignal,
): Promise<void> {
  const { redis, reporter } = machine;
  const searches = await readSearches(redis);
  for (const [id, joined] of searchesJoined) {
    const search = searches.get(id);
    // A search may resume with another size of cache.
    const isOver = search ? joined && !isDeepStrictEqual(search, joined.announcement) : isSettled();
    if (!isOver) continue;
    searchesJoined.delete(id);
    await joined?.end();
    if (joined?.jobsDone)
      reporter.note(`That search has ended, after ${counted(joined.jobsDone, "job")} here.`);
  }
  for (const [id, search] of searches) {
    if (searchesJoined.has(id) || signal.aborted) continue;
    searchesJoined.set(id, typeof search === "string" ? null : new JoinedSearch(id, search, machine));
    if (typeof search === "string")
      reporter.warn(
        `This worker has solver version ${SOLVER_VERSION}, so it refuses the jobs of a search from version ${search}. Install the same Guesswork on every machine.`,
      );
  }
}

async function leave(searchesJoined: JoinedSearches, reporter: Reporter): Promise<void> {
  const ending = Promise.all(Array.from(searchesJoined.values(), (joined) => joined?.end() ?? 0));
  if (!(await endsInTime(ending)))
    return reporter.warn(
      "Stopped. The queue did not answer, so it will pass this worker's jobs on by itself.",
    );
  const count = sum(await ending);
  reporter.note(count > 0 ? `Stopped, and handed back ${counted(count, "job")}.` : "Stopped.");
}

export async function serveQueue(
  url: string,
  threads: number,
  reporter: Reporter,
  signal: AbortSignal,
): Promise<void> {
  const address = addressOf(url);
  const redis = await connect(address, reporter);
  let [lastRefusal, backSince] = ["", Number.NEGATIVE_INFINITY];
  const tellOfRefusal = (error: unknown): void => {
    const text = `The queue's server refuses this worker's commands. ${refusalText(error)}`;
    if (!signal.aborted && text !== lastRefusal) reporter.warn(text);
    lastRefusal = text;
  };
  redis.on("ready", () => {
    backSince = performance.now();
  });
  const isSettled = (): boolean => performance.now() - backSince > GRACE_MS;
  const machine = { redis, threads, onThread: atATime(threads), reporter, tellOfRefusal };
  const searchesJoined: JoinedSearches = new Map();
  const inTurn = pLimit(1);
  const look = (): void => {
    if (inTurn.pendingCount === 0)
      inTurn(followSearches, searchesJoined, machine, isSettled, signal).catch(tellOfRefusal);
  };
  try {
    const listener = await connect(address, reporterFrom(), [
      newsChannel(redis),
      workerChannel(redis, threads),
    ]);
    listener.on("message", look);
    reporter.note(
      `Waiting for searches at ${address.shown}, with ${counted(threads, "thread")}. Press Ctrl-C to stop.`,
    );
    const timer = setInterval(look, LOOK_MS);
    look();
    if (!signal.aborted) await once(signal, "abort");
    clearInterval(timer);
    listener.disconnect();
    await leave(searchesJoined, reporter);
  } finally {
    redis.disconnect();
  }
}
