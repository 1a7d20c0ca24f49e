// A server on a scratch home and a browser to visit it, for the screenshots and the benchmark.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { allowScripting, launchChromium } from "./chromium.mjs";

const BIN = "dist/cli/smallhours.cjs";

/** `setUp` holds command lines to run first. Everything is cleared away when `visit` is done. */
export async function withTable(setUp, visit, bin = BIN) {
  const home = mkdtempSync(join(tmpdir(), "smallhours-"));
  const env = { ...process.env, SMALLHOURS_HOME: home };
  const cli = (...args) => promisify(execFile)(process.execPath, [bin, ...args], { env });
  for (const args of setUp) await cli(...args);
  const browser = await launchChromium();
  const flags = ["--json", "--no-open", "--port", "0", "--host", "table.test"];
  const server = spawn(process.execPath, [bin, "serve", ...flags], { env, stdio: ["ignore", "pipe", "inherit"] });
  const open = async (url, device) => {
    const page = await browser.newPage(device);
    await allowScripting(page);
    await page.goto(url);
    return page;
  };
  try {
    const [line] = await once(createInterface(server.stdout), "line");
    return await visit({ ...JSON.parse(line), cli, open });
  } finally {
    await browser.close();
    if (server.kill()) await once(server, "exit");
    rmSync(home, { recursive: true, force: true });
  }
}
