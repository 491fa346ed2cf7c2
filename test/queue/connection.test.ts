import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addressOf } from "../../pipeline/engine/queue/address.ts";
import { runPipeline, solve } from "../../pipeline/index.ts";
import { refusal } from "../support/cli.ts";
import { freePort } from "../support/ports.mjs";
import { listener, smallProject } from "../support/project.ts";
import { localTotals, middlingProject, testOnQueue } from "../support/queue.ts";

const withPassword = (url, password) => url.replace("//", `//:${password}@`);

test("an address is taken apart, and shown without its password", () => {
  expect(addressOf("rediss://me:p%40ss@[::1]:7000/3")).toEqual({
    host: "::1",
    port: 7000,
    db: 3,
    username: "me",
    password: "p@ss",
    isEncrypted: true,
    shown: "rediss://[::1]:7000/3",
  });
  expect(addressOf("redis://:a@b@box")).toMatchObject({ password: "a@b", shown: "redis://box:6379" });
});

test.each([
  "redis://:sesame#1@box",
  "redis://:sesame/1@box",
  "redis://sesame:1?x@box",
  "redis://:sesame%@box",
  "redis://box?password=sesame",
  "http://:sesame@box",
  "sesame@box:6379",
  "redis://sesame@box",
])("the faulty address %s is refused, and not quoted", (url) => {
  expect(() => addressOf(url)).toThrow(/^(?!.*sesame).*must look like redis:/);
});

test("an address in the wrong place is not quoted either", async () => {
  const url = "redis://:open sesame@127.0.0.1:1";
  for (const call of [
    ["solve", url],
    ["rank", `--dir=${url}`],
    ["worker", ":sesame@127.0.0.1:1"],
  ])
    expect(await refusal(smallProject(), call)).toMatch(/^(?!.*sesame).*Put --queue in front/s);
});

test("a server that is not there, or says nothing, is refused before any stage runs", async () => {
  const { reporter, text } = listener();
  const build = (port) =>
    runPipeline({ dir: smallProject(), prove: true, queue: `redis://127.0.0.1:${port}`, reporter });
  await expect(build(await freePort())).rejects.toThrow(
    /^Cannot use the queue at redis:.*Nothing listens there/,
  );
  const mute = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  await once(mute, "listening");
  await expect(build(mute.address().port)).rejects.toThrow(
    "No Redis server of version 6.2 or later answered",
  );
  mute.close();
  expect(text()).toBe("");
});

testOnQueue(
  "a wrong password gives one message, which does not hold it, even with --debug",
  async (rig) => {
    const dir = await middlingProject();
    const wrong = withPassword(rig.url, "sesame");
    expect(await refusal(dir, `worker --queue ${wrong}`)).toMatch(/^guesswork: .*refused the password.*\n$/);
    expect((await rig.command(dir, `solve --queue ${wrong} --debug`).ended).stderr).not.toContain("sesame");
    await expect(solve({ dir, queue: rig.url })).rejects.toThrow("wants a password");
    await expect(solve({ dir, queue: `${withPassword(rig.url, "barley")}/99` })).rejects.toThrow(
      "no database",
    );
  },
  ["--requirepass", "barley"],
);

testOnQueue("rediss:// works, with a certificate that is trusted", async (rig) => {
  const [key, certificate] = ["key.pem", "certificate.pem"].map((name) => join(rig.folder, name));
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  await rig.start(rig.folder, "openssl", [...request.split(" "), "-keyout", key, "-out", certificate]).ended;
  await rig.server.kill();
  const flags = `--port 0 --tls-port ${rig.port} --tls-auth-clients no --requirepass sesame`.split(" ");
  await rig.startServer(...flags, "--tls-key-file", key, "--tls-cert-file", certificate);

  const [dir, url] = [await middlingProject(), withPassword(rig.url.replace("redis", "rediss"), "sesame")];
  await expect(solve({ dir, queue: url })).rejects.toThrow("certificate is not trusted");
  await expect(solve({ dir, queue: rig.url })).rejects.toThrow("rediss:// if it encrypts");
  const env = { NODE_EXTRA_CA_CERTS: certificate };
  await rig.worker({ url, env });
  const { stdout, stderr } = await rig.command(dir, `solve --format json --queue ${url}`, env).ended;
  expect(JSON.parse(stdout || "null"), stderr).toEqual((await localTotals()).slice(0, 1));
});
