// Words what a browser throws, for a reader who can do something about it.

import { isOutOfMemory, messageOf, UserError } from "../support/errors.ts";

export const SOLVER_REFUSED =
  "The solver could not start. The site that hosts this page may forbid it, so save the page and open that file. " +
  "Its host can allow it with worker-src blob: and 'wasm-unsafe-eval'. If that does not help, update your browser.";

export function failureText(error: unknown): string {
  if (error instanceof UserError) return error.message;
  if (isOutOfMemory(error))
    return "This device has too little free memory. Close other tabs and apps and load the page again, or use a computer.";
  return /WebAssembly|wasm|CSP/i.test(messageOf(error))
    ? SOLVER_REFUSED
    : `Load the page again, or try another browser. This one said: ${messageOf(error)}`;
}
