/** The kernels without shared memory, in base 64. `scripts/build.mjs` writes this module. */
export const KERNELS: Record<"byte" | "wide", string>;
