// Asks the page's worker, so that the page never freezes while the solver thinks.

import { packedLexicon, textOf } from "./embedded.ts";
import { SOLVER_REFUSED } from "./failures.ts";

export interface Reply<Result> {
  result?: Result;
  error?: string;
}

interface Asked {
  name: string;
  input: unknown;
  settle(reply: Reply<never>): void;
}

const script = URL.createObjectURL(new Blob([textOf("worker")], { type: "text/javascript" }));

/** The worker gets one question at a time, so that one which is no longer wanted can still be withdrawn. */
const waiting = new Set<Asked>();
let current: Asked | undefined;

function sendNext(): void {
  if (current) return;
  [current] = waiting;
  if (!current) return;
  waiting.delete(current);
  if (worker) worker.postMessage({ name: current.name, input: current.input });
  else finish({ error: SOLVER_REFUSED });
}

function finish(reply: Reply<never>): void {
  current?.settle(reply);
  current = undefined;
  sendNext();
}

/** A browser refuses a worker either at once or by an event. */
function startWorker(): Worker | undefined {
  try {
    const fresh = new Worker(script);
    fresh.postMessage(packedLexicon);
    fresh.onmessage = ({ data: reply }) => finish(reply);
    fresh.onerror = (event) => {
      event.preventDefault();
      worker = undefined;
      finish({ error: SOLVER_REFUSED });
    };
    return fresh;
  } catch {
    return undefined;
  }
}

let worker = startWorker();

/** Withdraws every question, even the one that the worker has begun. */
export function withdrawAll(): void {
  waiting.clear();
  if (!current) return;
  current = undefined;
  worker?.terminate();
  worker = startWorker();
}

/** Returns a function that withdraws the question, if the worker has not begun it. */
export function ask<Result>(
  name: string,
  input: unknown,
  settle: (reply: Reply<Result>) => void,
): () => void {
  const asked = { name, input, settle };
  waiting.add(asked);
  sendNext();
  return () => void waiting.delete(asked);
}
