import { join, resolve } from "node:path";

export const REFERENCE_DATA = resolve(
  process.env.GUESSWORK_REFERENCE_DATA ?? join(import.meta.dirname, "../../../shared/data"),
);

/** The path of a reference file. They belong to others, so they are read in place. */
export const shared = (path) => join(REFERENCE_DATA, path);
