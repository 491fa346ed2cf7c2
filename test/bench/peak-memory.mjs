// Loaded into each measured process. Its threads are counted with it.
import { writeFileSync } from "node:fs";

process.on("exit", () => writeFileSync("peak-kilobytes", String(process.resourceUsage().maxRSS)));
