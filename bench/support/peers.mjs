import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PEERS = join(tmpdir(), "smallhours-peers");
const QUIETLY = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];

function run(program, args, cwd) {
  execFileSync(program, args, { cwd, stdio: ["ignore", "ignore", 2], shell: process.platform === "win32" });
}

/** Builds an earlier commit of this project, outside it. Gives the path of its command line. */
export function buildRelease(commit) {
  const folder = join(PEERS, commit);
  if (!existsSync(join(folder, "dist/.built"))) {
    rmSync(folder, { recursive: true, force: true });
    run("git", ["clone", "--quiet", "--no-checkout", ".", folder]);
    run("git", ["checkout", "--quiet", commit], folder);
    run("npm", ["ci", ...QUIETLY], folder);
    run("npm", ["run", "build"], folder);
  }
  return join(folder, "dist/cli/smallhours.cjs");
}

/** Installs packages, as `name@version`, outside the project. Gives their folder and a `require` for it. */
export function installPeers(...packages) {
  const folder = join(PEERS, packages.join("+").replaceAll("/", "_"));
  if (!existsSync(join(folder, "package-lock.json"))) {
    mkdirSync(folder, { recursive: true });
    run("npm", ["install", "--prefix", folder, ...QUIETLY, ...packages]);
  }
  return { folder, require: createRequire(join(folder, "package.json")) };
}

/** With the release of node-persist that it was made with. Later ones hold each write back for up to a second. */
export function installBoardgameIo() {
  return installPeers("boardgame.io@0.50.2", "node-persist@3.1.0").folder;
}
