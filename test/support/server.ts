import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A server on loopback, which lasts until it is closed or the test ends. `asked` has its requests so far. */
export async function serve(respond) {
  const asked = [];
  const server = createServer((request, response) => respond(request, response, asked.push(request)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, asked, close };
}
