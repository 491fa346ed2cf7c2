// The default pipeline with no budget for proofs. Usage: node without-proof.mjs DIR
import { USUAL_BUDGET } from "../../dist/analysis/effort.js";
import { buildProject } from "../../dist/api/pipeline.js";

await buildProject({ dir: process.argv[2], threads: 2 }, {}, { budget: { ...USUAL_BUDGET, proofCost: 0 } });
