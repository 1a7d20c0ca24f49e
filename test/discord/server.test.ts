import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { messagesOf } from "../../src/server/discord/scene-text.ts";
import { BIN, commandLine } from "../support/command-line.ts";
import { FAULTS, standInDiscord, TOKEN, webhook } from "../support/discord.ts";
import { connect, openTable } from "../support/page.ts";
import { serve } from "../support/server.ts";

const SOON = { timeout: 20_000, interval: 10 };

async function withDiscord() {
  const [discord, cli] = [await standInDiscord(), commandLine()];
  cli.env.SMALLHOURS_DISCORD_API = discord.api;
  const faces = () => discord.channel().map((content) => Number(/d20: (\d+)/.exec(content)?.[1]));
  const holds = (...wanted) => vi.waitFor(() => expect(faces()).toEqual(wanted), SOON);
  return { discord, cli, holds };
}

const roll = (gm, face) => gm.run("check", { hero: "Ada", what: "stealth" }, { dice: [face] });

test("a night on the command line is posted by the next server, with no page open", async () => {
  const { discord, cli } = await withDiscord();
  await cli.json("new", "Tuesdays", "--sample");
  expect(await cli.json("discord", webhook())).toMatchObject({ state: "on", served: false });
  await cli.json("carouse", "--seed", "3");
  await cli.json("new", "Fridays");
  const { text } = await cli.json("discord", "--campaign", "Tuesdays");
  const [, scenes] = /^(\d+) scenes are waiting for the server to run\.$/.exec(text);
  expect(discord.requests).toEqual([]);

  const server = await serve({ cli });
  await vi.waitUntil(() => discord.requests.length > 0, SOON);
  const gm = await connect(server, "gm", server.gmUrl, { query: "?campaign=Tuesdays" });
  const screen = await connect(server, "screen", gm.state.invite.screenUrl);
  const told = await screen.ask("log", { count: Number(scenes) });
  await vi.waitFor(() => expect(discord.channel().join("\n")).toBe(told.flatMap(messagesOf).join("\n")), SOON);
  expect(gm.state.discord.state).toBe("on");
  expect(await cli.json("discord")).toMatchObject({ state: "off", served: true });
});

test("a server that is killed while Discord hangs loses nothing, and posts nothing twice", async () => {
  const { discord, cli, holds } = await withDiscord();
  const server = await serve({ cli });
  const { gm } = await openTable(server);
  await gm.host({ do: "use-discord", webhook: webhook() });
  discord.faults.push(undefined, undefined, FAULTS.hang);
  for (const face of [1, 2, 3]) await roll(gm, face);
  await vi.waitUntil(() => discord.requests.length === 3, SOON);
  await roll(gm, 4);
  await holds(1, 2);
  await server.restart("SIGKILL");
  await holds(1, 2, 3, 4);
  await cli.json("undo");
  await holds(1, 2, 3);
});

test.skipIf(process.platform === "win32")("a server that is stopped waits for the answer on its way", async () => {
  const { discord, cli, holds } = await withDiscord();
  const server = await serve({ cli });
  const { gm } = await openTable(server);
  await gm.host({ do: "use-discord", webhook: webhook() });
  discord.faults.push(async (answer, take) => {
    const [, message] = take();
    await gm.closed;
    answer.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(message));
  });
  for (const face of [1, 2]) await roll(gm, face);
  await holds(1);
  await server.restart();
  await holds(1, 2);
});

test("the webhook is in nothing that a page, a backup or a terminal gets, even once it is revoked", async () => {
  const { discord, cli } = await withDiscord();
  const server = await serve({ cli });
  const { gm, join: seat, watch } = await openTable(server);
  const guests = [await seat("Ada"), await watch()];
  const said = [await cli.run("discord", webhook()), await cli.run("discord", "test")];
  expect(said[1].stdout).toContain("Discord took the test message.");
  await gm.until((state) => state.discord.state === "on");
  discord.faults.push(FAULTS.reset, FAULTS[404]);
  await roll(gm, 1);
  await gm.until((state) => state.discord.text.includes("revoked"));
  await gm.ask("backup");
  await gm.ask("log", {});
  for (const command of ["discord", "status", "log"]) said.push(await cli.run(command, "--json"));
  expect(JSON.stringify([said, server.stderr, gm.heard, guests.map(({ heard }) => heard)])).not.toContain(TOKEN);
  expect(guests.map(({ state }) => state.discord)).toEqual([undefined, undefined]);
  expect(await cli.run("discord", "off", "--as", "Ada")).toMatchObject({ status: 1 });
  expect(await cli.json("discord", "off")).toMatchObject({ state: "off" });
});

test("Discord's library is loaded only when there is something to send", async () => {
  const { cli, holds } = await withDiscord();
  const [spy, loaded] = [join(cli.folder, "spy.cjs"), join(cli.folder, "loaded")];
  const folder = join(BIN, "..");
  const library = readdirSync(folder).filter((file) => readFileSync(join(folder, file), "utf8").includes("DiscordBot"));
  expect(library).toHaveLength(1);
  const write = `require("node:fs").writeFileSync(${JSON.stringify(loaded)}, Object.keys(require.cache).join())`;
  writeFileSync(spy, `setInterval(() => ${write}, 20).unref();`);
  const files = () => {
    rmSync(loaded, { force: true });
    return vi.waitFor(() => readFileSync(loaded, "utf8") || Promise.reject(), SOON);
  };
  const { gm } = await openTable(await serve({ cli, command: [process.execPath, "--require", spy, BIN] }));
  await roll(gm, 1);
  await gm.host({ do: "use-discord", webhook: webhook() });
  expect(await files()).not.toContain(library[0]);
  await roll(gm, 2);
  await holds(2);
  expect(await files()).toContain(library[0]);
});
