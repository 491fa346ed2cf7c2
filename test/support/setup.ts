import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import fc from "fast-check";
import { afterAll, inject } from "vitest";
import { closeBrowser } from "./browser.ts";

afterAll(closeBrowser);

fc.configureGlobal({ seed: 20220113 });

// With the first, every process that a test starts would take a while to read certificates. The second is the user's own.
delete process.env.NODE_EXTRA_CA_CERTS;
delete process.env.GUESSWORK_QUEUE;

// The test files fill the cores already. Threads would only take time to start, so a call gets them only by asking.
if (inject("hasOneCore")) {
  os.availableParallelism = () => 1;
  syncBuiltinESMExports();
}

// Each command that runs in this process leaves its listeners on the streams.
for (const stream of [process.stdout, process.stderr]) stream.setMaxListeners(0);
