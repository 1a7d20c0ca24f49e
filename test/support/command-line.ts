import { execFile, spawn } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { onTestFinished } from "vitest";

export const BIN = resolve("dist/cli/smallhours.cjs");

/** A folder that goes when the test does. */
export function scratchFolder() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "smallhours-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

const AS_TERMINAL = resolve("test/cli/as-terminal.cjs");
/** A prompt ends by placing the cursor. */
const PROMPTED = new RegExp(`: ${"\u001b"}\\[\\d+G$`);

/** Runs as on a terminal, sending the next keys at each prompt. When they run out, the process is killed. */
function converse(args, keys, options) {
  const child = spawn(process.execPath, ["--require", AS_TERMINAL, BIN, ...args], options);
  onTestFinished(() => void child.kill());
  const unsent = [...keys];
  let screen = "";
  child.stderr.setEncoding("utf8").on("data", (text) => {
    screen += text;
  });
  child.stdout.setEncoding("utf8").on("data", (text) => {
    screen += text;
    if (!PROMPTED.test(screen)) return;
    if (unsent.length > 0) child.stdin.write(unsent.shift());
    else child.kill("SIGKILL");
  });
  return new Promise((done) => {
    child.on("close", (status, signal) =>
      done({ status: status ?? signal, unsent, screen: stripVTControlCharacters(screen).replaceAll("\r", "") }),
    );
  });
}

/** The built command line, with a home of its own. */
export function commandLine() {
  const folder = scratchFolder();
  const home = join(folder, "home");
  const env = { ...process.env, SMALLHOURS_HOME: home, NO_COLOR: "1" };
  const run = (...args) =>
    new Promise((done) => {
      execFile(process.execPath, [BIN, ...args], { cwd: folder, env, maxBuffer: 1 << 28 }, (error, stdout, stderr) =>
        done({ status: error?.code ?? 0, stdout, stderr }),
      );
    });
  const json = async (...args) => {
    const { status, stdout, stderr } = await run(...args, "--json");
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  };
  const terminal = (line, ...keys) => converse(line.split(" "), keys, { cwd: folder, env: { ...env, TERM: "xterm" } });
  return { folder, home, env, run, json, terminal };
}
