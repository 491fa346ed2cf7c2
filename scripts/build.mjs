// Installs and compiles whatever is missing or stale, so that a fresh clone needs only Node.
// It is plain JavaScript because it runs before there is a compiler.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

process.chdir(join(import.meta.dirname, ".."));

/** @param {string} command @param {string[]} args */
function run(command, args) {
  // Stdout is kept for the command that follows the build.
  const shell = command === "npm" && process.platform === "win32";
  const { status } = spawnSync(command, args, { stdio: ["ignore", 2, 2], shell });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled() {
  const { packages } = readJson("package-lock.json");
  const { dependencies, devDependencies } = packages[""];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === packages[`node_modules/${name}`].version;
  });
}

function sourceHash() {
  const sources = readdirSync("pipeline", { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const file of [...sources.sort(), "tsconfig.json", "asconfig.json", "package-lock.json"]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

// As `prepare`, this script runs inside an install, which has brought the compilers unless it is a global one.
const {
  npm_lifecycle_event: event,
  npm_config_global: isGlobal,
  npm_config_install_links: copies,
} = process.env;
if (event === "prepare" ? !existsSync("node_modules/typescript") : !isInstalled()) {
  // npm 11 links its temporary clone into the global folder, and then deletes the clone.
  if (isGlobal && !copies && process.cwd().includes("git-clone")) {
    console.error("To install Guesswork globally from git, add --install-links to the command.");
    process.exit(1);
  }
  console.error("Installing dependencies…");
  const here = ["--global=false", "--location=project", "--prefix=."];
  run("npm", ["ci", ...here, "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

const stamp = "dist/.source-hash";
const hash = sourceHash();
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
  console.error("Compiling…");
  rmSync("dist", { recursive: true, force: true });
  run(process.execPath, ["node_modules/typescript/bin/tsc"]);
  for (const target of Object.keys(readJson("asconfig.json").targets)) {
    run(process.execPath, ["node_modules/assemblyscript/bin/asc.js", "--target", target]);
  }
  chmodSync("dist/cli.js", 0o755);
  writeFileSync(stamp, hash);
}
