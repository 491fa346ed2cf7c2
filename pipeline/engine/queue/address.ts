// A queue's URL, taken apart so that its password goes to the server and nowhere else.
import { UserError } from "../../support/errors.ts";

const USUAL_PORT = 6379;

export interface Address {
  host: string;
  port: number;
  db: number;
  username?: string;
  password?: string;
  isEncrypted: boolean;
  /** The URL without its user and password, for messages. */
  shown: string;
}

/** Even a part of a faulty URL may be a part of its password, so none of it is quoted. */
const notAnAddress = (): UserError =>
  new UserError(
    "The queue's address must look like redis://HOST:PORT or redis://:PASSWORD@HOST:PORT, with rediss:// for an encrypted connection. " +
      "Write each symbol in a password as its code, such as %23 for # and %2F for /.",
  );

function decoded(part: string): string | undefined {
  try {
    return decodeURIComponent(part) || undefined;
  } catch {
    throw notAnAddress();
  }
}

export function addressOf(text: string): Address {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isSound = url && /^rediss?:$/.test(url.protocol) && url.hostname && /^(\/\d*)?$/.test(url.pathname);
  // Without its colon, a password would be sent as a name, which the server logs.
  if (!isSound || url.search || url.hash || (url.username && !url.password)) throw notAnAddress();
  const [port, db] = [Number(url.port || USUAL_PORT), Number(url.pathname.slice(1))];
  return {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port,
    db,
    username: decoded(url.username),
    password: decoded(url.password),
    isEncrypted: url.protocol === "rediss:",
    shown: `${url.protocol}//${url.hostname}:${port}${db ? `/${db}` : ""}`,
  };
}
