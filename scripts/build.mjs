// Installs and compiles whatever is missing or stale, so that a fresh clone needs only Node.
// It is plain JavaScript because it runs before there is a compiler.

import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

process.chdir(join(import.meta.dirname, ".."));

/** @param {string} command @param {string[]} args */
function run(command, args) {
  // Stdout is kept for the command that follows the build.
  const options = { stdio: ["ignore", 2, 2] };
  // On Windows npm is a batch file, which needs a shell. Node deprecates giving a shell a list of arguments.
  const { status } =
    command === "npm" && process.platform === "win32"
      ? spawnSync([command, ...args].join(" "), { ...options, shell: true })
      : spawnSync(command, args, options);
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

/** @param {string} folder @param {string[]} more */
function hashOf(folder, ...more) {
  const sources = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const file of [...sources.sort(), ...more, "scripts/build.mjs"])
    hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

const KERNEL_CACHE = "node_modules/.cache/kernels";
/** Threads need shared memory, which a page opened from a file cannot have. Tests get assertions. */
const KERNEL_BUILDS = {
  plain: ["--use", "SHARED=0", "--use", "abort=", "--noAssert"],
  shared: ["--use", "SHARED=1", "--use", "abort=", "--noAssert", "--enable", "threads", "--sharedMemory"],
  checked: ["--use", "SHARED=0"],
};

/** Compiles a build with byte cells and with wide ones, unless its sources are as they were. @param {keyof KERNEL_BUILDS} build */
async function compileKernels(build) {
  const stamp = `${KERNEL_CACHE}/${build}.hash`;
  const hash = hashOf("pipeline/engine/kernels", "asconfig.json", "node_modules/assemblyscript/package.json");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  const compiling = ["byte", "wide"].map((cells, isWide) => {
    const flags = [
      ...KERNEL_BUILDS[build],
      "--use",
      `WIDE=${isWide}`,
      "--outFile",
      `${KERNEL_CACHE}/${cells}-${build}.wasm`,
    ];
    const compiler = spawn(process.execPath, ["node_modules/assemblyscript/bin/asc.js", ...flags], {
      stdio: ["ignore", 2, 2],
    });
    return once(compiler, "exit");
  });
  if ((await Promise.all(compiling)).some(([status]) => status !== 0)) process.exit(1);
  writeFileSync(stamp, hash);
}

async function writeKernels() {
  await compileKernels("plain");
  await compileKernels("shared");
  mkdirSync("dist/kernels");
  const embedded = {};
  for (const cells of ["byte", "wide"]) {
    copyFileSync(`${KERNEL_CACHE}/${cells}-shared.wasm`, `dist/kernels/${cells}-shared.wasm`);
    embedded[cells] = readFileSync(`${KERNEL_CACHE}/${cells}-plain.wasm`, "base64");
  }
  writeFileSync("dist/kernels/embedded.js", `export const KERNELS = ${JSON.stringify(embedded)};\n`);
}

/** The scripts and styles that the pipeline puts into its pages. */
async function bundlePages() {
  const { build } = await import("esbuild");
  await build({
    entryPoints: ["article/page.ts", "play/page.tsx"]
      .flatMap((page) => [page, join(page, "../worker.ts"), join(page, "../style.css")])
      .map((file) => join("pipeline/web", file)),
    outdir: "dist/pages",
    bundle: true,
    minify: true,
    target: ["chrome110", "firefox115", "safari16.4"],
    banner: {
      js: "/* Guesswork, with Preact (© Jason Miller) and Valibot (© Fabian Hiller), all under the MIT licence. */",
    },
  });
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
const hash = hashOf("pipeline", "tsconfig.json", "asconfig.json", "package-lock.json");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
  console.error("Compiling…");
  rmSync("dist", { recursive: true, force: true });
  run(process.execPath, ["node_modules/typescript/bin/tsc"]);
  await writeKernels();
  await bundlePages();
  chmodSync("dist/cli.js", 0o755);
  writeFileSync(stamp, hash);
}
if (process.argv.includes("--for-tests")) await compileKernels("checked");
