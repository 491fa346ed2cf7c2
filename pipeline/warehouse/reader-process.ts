// The process that `build/guard.ts` starts. It keeps a warehouse open for reading until its parent goes.
import { messageOf } from "../support/errors.ts";
import { openReadOnly } from "./open.ts";

// Ctrl-C is for the parent to act on.
process.on("SIGINT", () => {});
try {
  const db = await openReadOnly(process.argv[2], { threads: 1 });
  process.stdin.once("end", () => db.close()).resume();
  console.log(JSON.stringify({}));
} catch (error) {
  console.log(JSON.stringify({ refusal: messageOf(error) }));
}
