// How a search is made known to the workers. Each has a BullMQ queue of its own, under its id.
import type { Redis } from "ioredis";
import * as v from "valibot";
import { hashFolders } from "../../support/node/hash.ts";
import { manifest } from "../../support/node/paths.ts";
import type { WorkspaceNeeds } from "../workspace/memory-map.ts";

export const PREFIX = "guesswork";
/** A hash of every search's announcement, by its id. Its name and each `version` must never change, so that any two releases can tell that they differ. */
const SEARCHES = `${PREFIX}:searches`;

/** A job names words by their numbers, and a narrow search's totals depend on its code, so both ends need the same. */
export const SOLVER_VERSION = `${manifest().version}+${hashFolders(["kernels", "game", "engine"]).slice(0, 8)}`;

/** The search's GameSpec, as JSON. */
export const gameKey = (id: string): string => `${PREFIX}:${id}:game`;
/** A hash of the latest limit of each of the search's contests. */
export const limitsKey = (id: string): string => `${PREFIX}:${id}:limits`;
/** The set of the workers that keep failing at the search's jobs. */
export const failingKey = (id: string): string => `${PREFIX}:${id}:failing`;
/** It is told whenever a search begins or ends. Channels are common to all of a server's databases. */
export const newsChannel = (redis: Redis): string => `${PREFIX}:${redis.options.db}:searches`;

export interface Announcement {
  version: string;
  /** The hash of the text under the search's `gameKey`. */
  game: string;
  needs: WorkspaceNeeds;
}

const jsonOf = <Schema extends v.GenericSchema>(schema: Schema) => v.pipe(v.string(), v.parseJson(), schema);
const FLAG = v.optional(v.boolean());
const ANY_VERSION = jsonOf(v.object({ version: v.string() }));
const THIS_VERSION = jsonOf(
  v.object({
    version: v.literal(SOLVER_VERSION),
    game: v.string(),
    needs: v.object({
      isGuessMajor: FLAG,
      isClustered: FLAG,
      wantsColumns: FLAG,
      cacheBytes: v.pipe(v.number(), v.minValue(1)),
    }),
  }),
);

/** Each search by its id: its announcement, or only its version where that is not ours. */
export async function readSearches(redis: Redis): Promise<Map<string, Announcement | string>> {
  const entries = Object.entries(await redis.hgetall(SEARCHES)).filter(([id]) => /^\w+$/.test(id));
  return new Map(
    entries.map(([id, text]) => {
      const [ours, any] = [v.safeParse(THIS_VERSION, text), v.safeParse(ANY_VERSION, text)];
      return [id, ours.success ? ours.output : any.success ? any.output.version : "unknown"];
    }),
  );
}

export async function announce(
  redis: Redis,
  id: string,
  announcement: Announcement,
  game: string,
): Promise<void> {
  await redis.set(gameKey(id), game);
  await redis.hset(SEARCHES, id, JSON.stringify(announcement));
  await redis.publish(newsChannel(redis), id);
}

/** It always tries to write, so that a server that has become read-only is noticed. */
export async function keepAnnounced(
  redis: Redis,
  id: string,
  announcement: Announcement,
  game: string,
): Promise<void> {
  const isKept =
    (await redis.exists(gameKey(id))) && !(await redis.hsetnx(SEARCHES, id, JSON.stringify(announcement)));
  if (!isKept) await announce(redis, id, announcement, game);
}

/** A worker may make these again before it hears that the search is gone. All but the first are BullMQ's. */
const TRACES = ["failing", "meta", "events", "marker", "stalled", "stalled-check"];
const UNLESS_ANNOUNCED = `if redis.call("HEXISTS", KEYS[1], ARGV[1]) == 0 then redis.call("DEL", unpack(KEYS, 2)) end`;

/** The check and the removal are one step, since the same search may be started again at any moment. */
export async function removeTraces(redis: Redis, id: string): Promise<void> {
  const keys = [SEARCHES, ...TRACES.map((name) => `${PREFIX}:${id}:${name}`)];
  await redis.eval(UNLESS_ANNOUNCED, keys.length, ...keys, id);
}

export async function withdraw(redis: Redis, id: string): Promise<void> {
  await Promise.all([
    redis.hdel(SEARCHES, id),
    redis.del(gameKey(id), limitsKey(id)),
    removeTraces(redis, id),
    redis.publish(newsChannel(redis), id),
  ]);
}
