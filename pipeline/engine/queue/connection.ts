// Connects to Redis. The first attempt must succeed, and after that a lost connection is tried again for ever.
import { isIP } from "node:net";
import { Redis } from "ioredis";
import { messageOf, UserError } from "../../support/errors.ts";
import type { Reporter } from "../../support/reporter.ts";
import type { Address } from "./address.ts";

/** How long the server may take over a first connection, or over the last commands before we leave. */
const PATIENCE_MS = 5000;
/** After a restart of the server, the searches and the workers are all back within this time. */
export const GRACE_MS = 3000;
const RETRY_MS = 500;
/** A connection that says nothing for this long, while a reply is due, is taken for lost. */
const SILENCE_MS = 30_000;

const FAULTS: [RegExp, string][] = [
  [
    /WRONGPASS|invalid password/,
    "The server refused the password. Check the password, and the user's name if it has one.",
  ],
  [/NOAUTH/, "The server wants a password. Write the address as redis://:PASSWORD@HOST:PORT."],
  [/without any password configured/, "The server has no password. Leave it out of the address."],
  [
    /^DENIED/,
    "The server takes connections only from its own machine. Give it a password, with `requirepass`.",
  ],
  [
    /NOPERM/,
    "The user lacks a permission. Allow it all commands, and the keys and channels that begin with guesswork:.",
  ],
  [/DB index/, "The server has no database of that number. Leave the number out of the address."],
  [/ECONNREFUSED/, "Nothing listens there. Start Redis, and check its `bind` and `port` settings."],
  [/ENOTFOUND|EAI_AGAIN/, "No machine of that name was found. Check its spelling."],
  [
    /CERT|SIGNATURE/,
    "The server's certificate is not trusted, or is for another name. If you signed it yourself, name your authority's file in NODE_EXTRA_CA_CERTS.",
  ],
];

const signOf = (error: unknown): string => `${messageOf(error)} ${(error as NodeJS.ErrnoException).code}`;
const knownCauseOf = (error: unknown): string | undefined =>
  FAULTS.find(([sign]) => sign.test(signOf(error)))?.[1];

/** Why a server that is connected has refused a command. */
export const refusalText = (error: unknown): string =>
  knownCauseOf(error) ?? `It said: ${messageOf(error).replace(/ script: .*/, "")}`;

/** The error itself is never passed on, because ioredis puts the command into it, and that may hold the password. */
function causeOf(error: unknown, { isEncrypted }: Address): string {
  const scheme = isEncrypted ? "redis:// if it does not encrypt" : "rediss:// if it encrypts";
  return (
    knownCauseOf(error) ??
    `No Redis server of version 6.2 or later answered. Check the host, the port and any firewall, and begin the address with ${scheme}.`
  );
}

/** Whether `work` ended in time. If not, it is left to itself. */
export function endsInTime(work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, PATIENCE_MS, false);
    work.then(() => resolve(true), reject).finally(() => clearTimeout(timer));
  });
}

function tellOfOutages(redis: Redis, address: Address, reporter: Reporter): void {
  let [isLost, lastCause] = [false, ""];
  redis.on("reconnecting", () => {
    if (!isLost)
      reporter.warn(
        `The connection to the queue at ${address.shown} is lost. The work goes on once it is back.`,
      );
    isLost = true;
  });
  // A server that is back, and turns us away, will not mend itself.
  redis.on("error", (error) => {
    const cause = error.name === "ReplyError" ? causeOf(error, address) : lastCause;
    if (cause !== lastCause) reporter.warn(cause);
    lastCause = cause;
  });
  redis.on("ready", () => {
    if (isLost) reporter.warn("The queue is back.");
    [isLost, lastCause] = [false, ""];
  });
}

/** The connection listens on any `channels`, and does so again after each outage. */
export async function connect(address: Address, reporter: Reporter, channels: string[] = []): Promise<Redis> {
  const { host, port, db, username, password, isEncrypted } = address;
  let hasConnected = false;
  const redis = new Redis({
    host,
    port,
    db,
    username,
    password,
    tls: isEncrypted ? { servername: isIP(host) ? undefined : host } : undefined,
    lazyConnect: true,
    keepAlive: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    disconnectTimeout: RETRY_MS,
    maxRetriesPerRequest: null,
    retryStrategy: () => (hasConnected ? RETRY_MS : null),
  });
  // The first event has the cause. `connect` itself says only that the connection closed.
  let fault: unknown;
  const noteFault = (error: unknown): void => {
    fault ??= error;
  };
  redis.on("error", noteFault);
  const greeting = redis
    .connect()
    .then(() => (channels.length > 0 ? redis.subscribe(...channels) : redis.ping()));
  if (!(await endsInTime(greeting.catch(noteFault))) || fault) {
    redis.disconnect();
    throw new UserError(`Cannot use the queue at ${address.shown}. ${causeOf(fault ?? "", address)}`);
  }
  hasConnected = true;
  tellOfOutages(redis, address, reporter);
  return redis;
}
