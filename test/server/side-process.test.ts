import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../support/command-line.ts";
import { importInto, serveOpen } from "../support/open-server.ts";

const PATIENTLY = { timeout: 30_000, interval: 50 };
const onPosix = test.skipIf(process.platform === "win32");

function sidesOf({ pid }): number[] {
  const lines = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).trim().split("\n");
  return lines
    .map((line) => line.trim().split(/\s+/).map(Number))
    .flatMap(([id, parent]) => (parent === pid ? id : []));
}

/** A GM and a phone that come back by themselves, beside another GM whose bare socket would not. */
async function twoTables(...args: string[]) {
  const server = await serveOpen(...args);
  const [mine, theirs] = [await server.newGm(), await server.newGm()];
  const [gm, phone] = [server.client("gm", mine.gmUrl), server.client("player", mine.gm.state.invite.joinUrl)];
  await phone.client.host({ do: "take-hero", hero: "Ada" });
  const run = (who, command, input) => who.client.ask("act", { act: { do: "run", command, input } });
  const importRows = (count: number) => importInto(gm.client, count);
  return { server, mine, theirs, gm, phone, run, importRows };
}

test("a large import moves its GM aside, once, with every hero still seated", async () => {
  const { server, theirs, gm, phone, run, importRows } = await twoTables();
  await importRows(10_000);
  await run(phone, "edit", { hero: "Ada", gold: 7 });
  expect((await gm.client.ask("tables", {})).filter(({ rowCount }) => rowCount === 10_000)).toHaveLength(1);
  expect([gm.dials, phone.dials]).toEqual([2, 2]);
  await theirs.gm.run("roll", { notation: "d20" });
  expect(server.stderr).toBe("");
});

test("a backup that is sent again after the move is restored once", async () => {
  const { gm, importRows } = await twoTables();
  for (const count of [500, 501, 502]) await importRows(count);
  const { text } = await gm.client.ask("backup", {});
  expect(text.length).toBeGreaterThan(64 << 10);
  await gm.client.host({ do: "restore", backup: text });
  expect(gm.client.state.campaigns).toEqual(["Tuesdays", "Tuesdays 2"]);
  expect(gm.dials).toBeGreaterThan(1);
});

test("so does asking for one heavy answer after another", async () => {
  const { theirs, gm, phone } = await twoTables();
  for (let each = 0; phone.dials === 1 && each < 200; each++)
    await phone.client.ask("odds", { question: "dice", input: { notation: `20d${9000 + each}` } });
  await gm.client.ask("view", {});
  await vi.waitUntil(() => gm.dials === 2, PATIENTLY);
  await theirs.gm.run("roll", { notation: "d20" });
});

test("so do commands that hold the thread, each of which counts once, under the operator's house rules", async () => {
  const { theirs, gm, phone, run } = await twoTables("--system", join(import.meta.dirname, "brooding.mjs"));
  let broods = 0;
  const brood = () => run(gm, "brood", { number: ++broods });
  while (gm.dials === 1 && broods < 40) await brood();
  await brood();
  expect([gm.dials, gm.client.state.view.story.at(-1).number]).toEqual([2, 2 + broods]);
  await run(phone, "roll", { notation: "d20" });
  await theirs.gm.run("roll", { notation: "d20" });
});

onPosix("SIGTERM closes every file, the side process's too, and a heavy campaign is next opened aside", async () => {
  const { server, mine, theirs, gm, run, importRows } = await twoTables();
  await importRows(10_000);
  expect(sidesOf(server)).toHaveLength(1);
  expect(await server.stop()).toBe(0);
  for (const { id } of [mine, theirs])
    expect(readdirSync(join(server.cli.home, "gms", id)).sort()).toEqual(["Tuesdays.sqlite", "current", "keys.json"]);
  await server.start();
  await run(gm, "roll", { notation: "d20" });
  expect(sidesOf(server)).toHaveLength(1);
  expect(server.stderr).toBe("");
});

test("a GM whose side process will not start is told so, and the others play on", async () => {
  const rule = join(scratchFolder(), "brooding.mjs");
  copyFileSync(join(import.meta.dirname, "brooding.mjs"), rule);
  const { server, theirs, gm, importRows } = await twoTables("--system", rule);
  rmSync(rule);
  importRows(10_000).catch(() => {});
  await vi.waitUntil(() => gm.client.state.trouble?.includes("reload to give it up"), PATIENTLY);
  expect(server.stderr).toContain("A side process ended");
  await theirs.gm.run("roll", { notation: "d20" });
});

onPosix("a side process that dies loses nothing, and one whose GM is removed ends", async () => {
  const { server, mine, theirs, gm, run, importRows } = await twoTables();
  await importRows(10_000);
  process.kill(sidesOf(server)[0], "SIGKILL");
  await run(gm, "add", { name: "Cy" });
  expect(gm.client.state.view.characters).toHaveLength(3);
  await theirs.gm.run("roll", { notation: "d20" });

  await server.cli.json("remove-gm", mine.id, "--yes");
  expect(existsSync(join(server.cli.home, "gms", mine.id))).toBe(false);
  await vi.waitUntil(() => sidesOf(server).length === 0 && gm.client.state.connection === "shut", PATIENTLY);
});
