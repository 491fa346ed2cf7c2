import { createRequire } from "node:module";

// `import` would first scan the client's hundred CommonJS files for their exports, at every start.
export const duckdb: typeof import("@duckdb/node-api") = createRequire(import.meta.url)("@duckdb/node-api");
