// Asks the worker, so that the page never freezes while the solver thinks.
import { useEffect, useState } from "preact/hooks";
import { data, textOf } from "./data.ts";
import type { Input, Question, Result } from "./questions.ts";

export interface Reply<Name extends Question> {
  result?: Result<Name>;
  error?: string;
}

interface Asked {
  name: Question;
  input: unknown;
  settle(reply: Reply<never>): void;
}

const worker = new Worker(URL.createObjectURL(new Blob([textOf("worker")], { type: "text/javascript" })));
worker.postMessage(data.lexicon);

/** The worker gets one question at a time, so that one which is no longer wanted can still be withdrawn. */
const waiting = new Set<Asked>();
let current: Asked | undefined;
let breakdown: string | undefined;

function sendNext(): void {
  if (current) return;
  [current] = waiting;
  if (!current) return;
  waiting.delete(current);
  if (breakdown) finish({ error: breakdown });
  else worker.postMessage({ name: current.name, input: current.input });
}

function finish(reply: Reply<never>): void {
  current?.settle(reply);
  current = undefined;
  sendNext();
}

worker.onmessage = ({ data: reply }) => finish(reply);
worker.onerror = () => {
  breakdown = "This browser could not run the solver.";
  finish({ error: breakdown });
};

/** The reply to a question, which is empty until it has come. Without an input, nothing is asked. */
export function useReply<Name extends Question>(name: Name, input: Input<Name> | undefined): Reply<Name> {
  const key = JSON.stringify(input);
  const [latest, setLatest] = useState<{ key: string; reply: Reply<Name> }>();
  useEffect(() => {
    if (key === undefined) return;
    const asked: Asked = { name, input: JSON.parse(key), settle: (reply) => setLatest({ key, reply }) };
    waiting.add(asked);
    sendNext();
    return () => void waiting.delete(asked);
  }, [name, key]);
  return latest && latest.key === key ? latest.reply : {};
}
