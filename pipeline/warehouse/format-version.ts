import { UserError } from "../errors.ts";

/** Refuses stored data of a format that this release does not read. */
export function checkFormatVersion(subject: string, found: unknown, known: number): void {
  if (/^[1-9]\d*$/.test(String(found)) && Number(found) <= known) return;
  const remedy = Number(found) > known ? "Upgrade Guesswork" : `No release wrote that: set it to ${known}`;
  const shown = /^\d+$/.test(String(found)) ? found : JSON.stringify(found);
  throw new UserError(
    `${subject} has format version ${shown}, and this Guesswork reads ${known > 1 ? "up to " : ""}version ${known}. ${remedy}.`,
  );
}
