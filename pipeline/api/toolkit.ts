// What the command line needs beside the commands themselves. It imports nothing but `api/`.

export { patternText, type Turn } from "../game/colours.ts";
export { messageOf, speakOfFlags, UserError, withMemoryRemedy, writingTo } from "../support/errors.ts";
export { protectInputs, replaceFile, withTemporary } from "../support/node/files.ts";
export { expandHome, manifest, nearby, withoutSecrets } from "../support/node/paths.ts";
export * from "../support/options.ts";
export { type Progress, type Reporter, reporterFrom } from "../support/reporter.ts";
export { fixed, flagName, grouped, printable, wrapped } from "../support/text.ts";
export { FORMATS, type Format, type OutputTable, TEXT_FORMATS, writeFile } from "../warehouse/formats.ts";
export { PROJECT_OPTIONS, type ProjectSettings, protectSources } from "./project.ts";
