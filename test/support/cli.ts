import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { Readable } from "node:stream";
import pLimit from "p-limit";
import { expect, vi } from "vitest";
import { runCommandLine } from "../../pipeline/cli/flags.ts";
import { speakOfFlags, UserError } from "../../pipeline/support/errors.ts";

export const root = resolve(import.meta.dirname, "../..");
export const CLI = resolve(root, "dist/cli.js");

/** Starts a program in `dir`. `ended` gives its exit status and what it printed. */
export function start(dir, command, args, input = "", env = {}) {
  const child = spawn(command, args, { cwd: dir, env: { ...process.env, ...env } });
  const [out, err] = [child.stdout, child.stderr].map((stream) => {
    const chunks = [];
    stream.on("data", (chunk) => chunks.push(chunk));
    return chunks;
  });
  child.stdin.on("error", () => {}).end(input);
  const ended = new Promise((done) =>
    child.on("close", (status, signal) => {
      const bytes = Buffer.concat(out);
      done({ status, signal, bytes, stdout: String(bytes), stderr: String(Buffer.concat(err)) });
    }),
  );
  return { child, ended };
}

/** Arguments, as a list or between spaces. */
const argsOf = (call) => (Array.isArray(call) ? call : call.split(" "));

export const launch = (dir, call, input = "") => start(dir, process.execPath, [CLI, ...argsOf(call)], input);

/** Runs a call that must succeed, in a process of its own. */
export async function guessworkProcess(dir, call, input = "") {
  const result = await launch(dir, call, input).ended;
  expect(result.status, result.stderr).toBe(0);
  return result;
}

const inTurn = pLimit(1);

/** Runs a call in this process, which spares the start of another. */
function tryHere(dir, call, input = "") {
  return inTurn(async () => {
    const chunks = { stdout: [], stderr: [] };
    const spies = Object.keys(chunks).map((stream) =>
      vi
        .spyOn(process[stream], "write")
        .mockImplementation((chunk) => chunks[stream].push(Buffer.from(chunk)) > 0),
    );
    spies.push(vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)])));
    process.chdir(dir);
    speakOfFlags();
    const error = await runCommandLine(argsOf(call)).catch((thrown) => thrown);
    speakOfFlags(false);
    process.chdir(root);
    for (const spy of spies) spy.mockRestore();
    const bytes = Buffer.concat(chunks.stdout);
    return { error, bytes, stdout: String(bytes), stderr: String(Buffer.concat(chunks.stderr)) };
  });
}

/** Runs a call that must succeed, and returns what it printed. */
export async function guesswork(dir, call, input = "") {
  const { error, ...printed } = await tryHere(dir, call, input);
  if (error) throw error;
  return printed;
}

export async function rows(dir, call) {
  return JSON.parse((await guesswork(dir, [...argsOf(call), "--format", "json"])).stdout);
}

/** The notes and the message of a call that must be refused as the user's mistake. */
export async function refusal(dir, call) {
  const { error, stdout, stderr } = await tryHere(dir, call);
  expect(error, stderr).toBeInstanceOf(UserError);
  expect(stdout).toBe("");
  return `${stderr}guesswork: ${error.message}\n`;
}

/** The same in a process of its own, which must end with status 2 and no stack trace. */
export async function refusalAtExit(dir, call) {
  const { status, stdout, stderr } = await launch(dir, call).ended;
  expect({ status, stdout }, stderr).toEqual({ status: 2, stdout: "" });
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}

/** Runs a call after `code`, which stands in for a machine or a system that this one is not. */
export function launchAfter(code, dir, call) {
  const imports = 'import fs from "node:fs"; import os from "node:os"; import module from "node:module";';
  const preload = `data:text/javascript,${encodeURIComponent(`${imports} ${code}; module.syncBuiltinESMExports();`)}`;
  return start(dir, process.execPath, ["--import", preload, CLI, ...argsOf(call)]).ended;
}

/** Starts a call, and returns it once its notes have said `text`. */
export function launchUntil(dir, call, text) {
  const running = launch(dir, call);
  return new Promise((resolve) => {
    running.child.stderr.on("data", (chunk) => String(chunk).includes(text) && resolve(running));
  });
}
