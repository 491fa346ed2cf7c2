// Writes docs/commands.md and docs/tables.md from the declarations of the flags and the headers of the models.
// `npm run docs` runs it, and a test fails where the pages are not what it would write.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMMANDS } from "../dist/cli/commands.js";
import { COMMON_OPTIONS, isArgument } from "../dist/cli/flags.js";
import { flagName } from "../dist/support/text.js";
import { allModels, EXPORTED_TABLES, selectOf } from "../dist/warehouse/models.js";

/** Markdown would take an underscore for emphasis. */
const prose = (text) => text.replace(/(?<![\w`])(--[a-z-]+|\w*_\w+)/g, "`$1`");
const list = (rows) => rows.map(([name, text]) => `- \`${name}\`: ${prose(text)}`).join("\n");
const page = (title, introduction, sections) =>
  `${[`# ${title}`, introduction, "`npm run docs` writes this page from the code.", ...sections].join("\n\n")}\n`;

const flagsOf = (options) =>
  list(
    Object.entries(options)
      .filter(([, { help }]) => help)
      .map(([name, option]) => [
        `${isArgument(option) ? name.toUpperCase() : `--${flagName(name)}`}${["list", "arguments"].includes(option.form) ? " …" : ""}`,
        option.help,
      ]),
  );

async function commands() {
  const sections = [`## Every command\n\n${flagsOf(COMMON_OPTIONS)}`];
  for (const [name, { summary, load }] of Object.entries(COMMANDS))
    sections.push(`## ${name}\n\n${summary}.\n\n${flagsOf((await load()).options)}`);
  return page(
    "Commands",
    "This page lists every flag, as `--help` does. Defaults are in brackets, names in capitals stand without a flag, and … marks\n" +
      "a flag that takes several values. [How to…](how-to.md) shows the commands at work, and the [glossary](glossary.md) has the terms.",
    sections,
  );
}

/** The lines of a model's header that describe it, with N for a position. */
function headerOf(model) {
  const text = model.text
    .split(/^(?:\}\})?--$/m)[0]
    .replace(/\{\{(?!measure:)(.*?)(\}\}|$)/gs, (_, body) => body.replaceAll("#", "N"));
  return selectOf({ text: /\{\{measure:[^}]*$/.test(text) ? `${text}}}` : text }, {}).split("\n");
}

function tables() {
  const ofKind = (kind) => allModels().filter((model) => model.kind === kind && !model.name.startsWith("_"));
  const section = (model) => {
    const [summary, ...lines] = headerOf(model);
    const columns = lines.map((line) => /^-- {3}(\w+): (.*)/.exec(line)?.slice(1)).filter(Boolean);
    return `## ${model.name}\n\n${prose(summary.slice(3))}\n\n${list(columns)}`;
  };
  const unexported = ofKind("marts").filter(({ name }) => ![...EXPORTED_TABLES, "claims"].includes(name));
  const macros = ofKind("macros").map((model) => /^-- (.*?\)): (.*)/.exec(model.text).slice(1));
  return page(
    "Tables",
    "This page lists every table, column and macro of the warehouse, with the comments that they have there. N stands for a tile's\n" +
      "position, and the [glossary](glossary.md) has the terms. Each table is also in `reports/` as CSV and as Parquet, except\n" +
      `${unexported.map(({ name }) => `\`${name}\``).join(", ")}.`,
    [...[...ofKind("marts"), ...ofKind("reports")].map(section), `## Macros\n\n${list(macros)}`],
  );
}

export const referencePages = async () => ({
  "docs/commands.md": await commands(),
  "docs/tables.md": tables(),
});

if (process.argv[1] === import.meta.filename)
  for (const [path, text] of Object.entries(await referencePages()))
    writeFileSync(join(import.meta.dirname, "..", path), text);
