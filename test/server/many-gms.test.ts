import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { FAULTS, standInDiscord, webhook } from "../support/discord.ts";
import { importInto, serveOpen } from "../support/open-server.ts";
import { connect, keyOf } from "../support/page.ts";

const OTHERS = { name: "Barrow", heroes: { Quillon: {}, Zephyrine: {} } };
const folderOf = (server, { id }) => join(server.cli.home, "gms", id);
const get = (server, path, init?) => fetch(`http://127.0.0.1:${server.port}${path}`, init);

describe("GMs are kept apart", () => {
  test("two may have a campaign of one name, and each link opens its own, after a restart too", async () => {
    const server = await serveOpen();
    const tables = [await server.newGm(), await server.newGm({ heroes: OTHERS.heroes })];
    expect(await server.stop()).toBe(0);
    await server.start();
    const heroesAt = async (role, url) =>
      (await connect(server, role, url)).state.view.characters.map(({ name }) => name);
    for (const [index, { gm, gmUrl }] of tables.entries()) {
      const wanted = [["Ada", "Bo"], Object.keys(OTHERS.heroes)][index];
      expect(await heroesAt("gm", gmUrl)).toEqual(wanted);
      expect(await heroesAt("player", gm.state.invite.joinUrl)).toEqual(wanted);
      expect(await heroesAt("screen", gm.state.invite.screenUrl)).toEqual(wanted);
    }
    expect(server.stderr).toBe("");
  });

  test("a key under another GM's id, or in another role, is told what a made-up one is", async () => {
    const server = await serveOpen();
    const [mine, theirs] = [await server.newGm(), await server.newGm(OTHERS)];
    const { gmUrl, joinUrl, screenUrl } = mine.gm.state.invite;
    for (const [role, own] of Object.entries({ gm: gmUrl, player: joinUrl, screen: screenUrl })) {
      const unknown = await (await connect(server, role, `${server.url}#key=${"0".repeat(12)}-${"0".repeat(32)}`))
        .closed;
      expect(unknown).toEqual({ final: true, reason: expect.stringContaining("link") });
      const urls = [gmUrl, joinUrl, screenUrl].flatMap((url) => [url, url.replace(mine.id, theirs.id)]);
      const odd = [theirs.id, `${theirs.id}-`, "..", keyOf(own).slice(13)].map((key) => `${server.url}#key=${key}`);
      for (const url of [...urls.filter((each) => each !== own), ...odd]) {
        const page = await connect(server, role, url, { early: ['{"id":1,"name":"backup","args":{}}'] });
        expect([await page.closed, page.heard]).toEqual([unknown, []]);
      }
    }
    expect(readdirSync(join(server.cli.home, "gms")).sort()).toEqual([mine.id, theirs.id, "server"].sort());
  });

  test("a visitor reaches nothing of the machine's, and no refusal names its folders", async () => {
    const server = await serveOpen();
    await server.cli.run("new", "Private");
    const mine = await server.newGm();
    expect(mine.gm.state.campaigns).toEqual(["Tuesdays"]);
    expect(mine.gm.state.invite.addresses).toEqual([]);
    for (const request of [
      { do: "allow-phones", open: false },
      { do: "play-online", on: false },
      { do: "choose-address", host: "127.0.0.1" },
    ])
      await expect(mine.gm.host(request)).rejects.toMatchObject({ code: "not-allowed" });
    for (const path of ["ask", "links", "remove", "follow"]) {
      const headers = { authorization: `Bearer ${keyOf(mine.gmUrl)}` };
      expect((await get(server, `/cli/${path}`, { method: "POST", headers })).status).toBe(404);
    }
    for (const name of ["../../Private", "../systems/mine.mjs"]) {
      await expect(mine.gm.host({ do: "use-campaign", name })).rejects.toMatchObject({ code: "not-found" });
      await mine.gm.host({ do: "new-campaign", name, game: "5e" });
    }
    expect(readdirSync(server.cli.home).sort()).toEqual(["Private.sqlite", "current", "gms"]);
    expect(readdirSync(join(server.cli.home, "gms")).sort()).toEqual([mine.id, "server"]);

    writeFileSync(join(folderOf(server, mine), "Torn.sqlite"), "not a campaign, but long enough to be read as one");
    await expect(mine.gm.host({ do: "use-campaign", name: "Torn" })).rejects.toMatchObject({
      message: expect.stringMatching(/^Torn.sqlite is damaged/),
    });
    expect(mine.gm.heard.join()).not.toContain("smallhours-test");
  });
});

test("each GM's story goes to their own Discord channel, and what a killed server left unsent is posted unasked", async () => {
  const discord = await standInDiscord();
  vi.stubEnv("SMALLHOURS_DISCORD_API", discord.api);
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await serveOpen();
  const tables = [await server.newGm(), await server.newGm(OTHERS)];
  for (const [index, { gm }] of tables.entries()) await gm.host({ do: "use-discord", webhook: webhook(index) });
  discord.faults.push(FAULTS.hang, FAULTS.hang);
  for (const [index, { gm }] of tables.entries()) await gm.run("add", { name: `Guest${index}` });
  await vi.waitUntil(() => discord.requests.length === 2, 20_000);
  await server.stop("SIGKILL");
  await server.start();
  await vi.waitUntil(() => discord.messages.size === 2, 20_000);
  for (const index of tables.keys()) expect(discord.channel(index)).toEqual([expect.stringContaining(`Guest${index}`)]);
});

describe("the link", () => {
  test("is not kept until the GM says so, and a new one must be kept again", async () => {
    const server = await serveOpen();
    const { gm, gmUrl, join } = await server.newGm();
    expect(gm.state.account).toMatchObject({ link: gmUrl, kept: false });
    const phone = await join("Ada");
    expect(phone.state.account).toBeUndefined();
    for (const what of ["keep-link", "delete-everything", "delete-campaign"])
      await expect(phone.host({ do: what, name: "Tuesdays" })).rejects.toMatchObject({ code: "not-allowed" });
    await gm.host({ do: "keep-link" });
    const second = await connect(server, "gm", gmUrl);
    expect(second.state.account.kept).toBe(true);

    await gm.host({ do: "replace-key", key: "gm" });
    expect(gm.state.account.kept).toBe(false);
    expect(await second.closed).toEqual({ final: true, reason: expect.stringContaining("use the new one") });
    expect((await connect(server, "gm", gm.state.account.link)).state.view.name).toBe("Tuesdays");
  });
});

describe("taking away and deleting", () => {
  test("a backup from the server restores at home, and a deleted campaign's links die", async () => {
    const server = await serveOpen();
    const mine = await server.newGm();
    const { gm } = mine;
    const [phone, { joinUrl }] = [await mine.join("Ada"), gm.state.invite];
    writeFileSync(join(server.cli.folder, "taken"), (await gm.ask("backup")).text);
    await gm.host({ do: "new-campaign", name: "Fridays", game: "5e" });
    await gm.host({ do: "use-campaign", name: "Tuesdays" });
    await gm.host({ do: "delete-campaign", name: "Tuesdays" });
    await gm.until(({ view }) => view?.name === "Fridays");
    expect(gm.state.campaigns).toEqual(["Fridays"]);
    expect((await phone.closed).final).toBe(true);
    expect(readdirSync(folderOf(server, mine)).join()).not.toContain("Tuesdays");
    await gm.host({ do: "new-campaign", name: "Tuesdays", game: "5e" });
    expect((await (await connect(server, "player", joinUrl)).closed).final).toBe(true);

    await server.cli.json("restore", "taken");
    expect((await server.cli.json("status")).characters).toHaveLength(2);
  });

  test("a GM who deletes everything leaves nothing, and the others play on", async () => {
    const server = await serveOpen();
    const [mine, theirs] = [await server.newGm(), await server.newGm(OTHERS)];
    const phone = await mine.join("Ada");
    await mine.gm.host({ do: "delete-everything" });
    for (const page of [mine.gm, phone])
      expect(await page.closed).toEqual({ final: true, reason: expect.stringContaining("deleted") });
    expect((await (await connect(server, "gm", mine.gmUrl)).closed).final).toBe(true);
    expect(existsSync(folderOf(server, mine))).toBe(false);
    await theirs.gm.run("add", { name: "Cy" });
    expect(server.stderr).toBe("");
  });

  test("the operator lists GMs, and removes them whether or not the server runs", async () => {
    const server = await serveOpen();
    const { cli } = server;
    const [mine, theirs] = [await server.newGm(), await server.newGm(OTHERS)];
    await server.tapStart();
    const listed = async () => (await cli.json("gms")).gms.map(({ campaigns }) => campaigns.join()).sort();
    expect(await listed()).toEqual(["", "Barrow", "Tuesdays"]);
    expect((await cli.run("gms")).stdout).toMatch(new RegExp(`${theirs.id} +0\\.\\d +[\\d-]{10} +Barrow`));

    expect((await cli.run("remove-gm", mine.id)).stdout).toContain("would remove 1 GM and 1 campaign");
    expect((await cli.run("remove-gm", mine.id, "..", "--yes")).stderr).toContain("nobody was removed");
    expect(await listed()).toHaveLength(3);
    await cli.json("remove-gm", mine.gm.state.invite.joinUrl, "--empty", "--yes");
    expect((await mine.gm.closed).reason).toContain("deleted");
    expect(await listed()).toEqual(["Barrow"]);

    await server.stop();
    await cli.json("remove-gm", theirs.id, "--yes");
    expect(readdirSync(join(cli.home, "gms"))).toEqual([]);
  });
});

describe("the operator's rules", () => {
  test("an invitation code is needed to start, and cannot be guessed at length", async () => {
    const server = await serveOpen("--code", "tallow candle", "--quota", "starts=3");
    expect(await (await get(server, "/start")).json()).toEqual({ needsCode: true });
    expect(await server.tapStart({ code: " tallow candle " })).toMatchObject({ status: 201 });
    for (const body of [{}, { code: "tallow" }])
      expect(await server.tapStart(body)).toEqual({ status: 403, message: expect.stringContaining("Ask whoever") });
    expect(await server.tapStart({ code: "tallow candle" })).toMatchObject({ status: 429 });
    for (const body of [null, { code: 7 }, { code: "x".repeat(2000) }])
      expect((await server.tapStart(body, "192.0.2.2")).message).toContain("malformed");
  });

  test("a flood of visitors is told when to come back, by address and then in all, while a table plays on", async () => {
    const server = await serveOpen("--quota", "starts=2");
    const { gm } = await server.newGm();
    const flood = async (from: (index: number) => string) => {
      const taps = Promise.all(Array.from({ length: 60 }, (_, index) => server.tapStart({}, from(index))));
      await gm.run("roll", { notation: "d20" });
      return {
        made: (await taps).filter(({ key }) => key).length,
        last: (await taps).findLast(({ key }) => !key).message,
      };
    };
    const fromOne = { made: 2, last: expect.stringMatching(/your network.*in 30 minutes/) };
    expect(await flood((index) => `203.0.113.${index}, 192.0.2.9`)).toEqual(fromOne);
    expect(await flood((index) => `2001:db8::${index}`)).toEqual(fromOne);
    expect(await flood((index) => `203.0.113.${index}`)).toEqual({
      made: 35,
      last: expect.stringContaining("Many new"),
    });
  });

  test("each full quota says what to do, and doing it makes room", async () => {
    const server = await serveOpen("--quota", "gms=2,campaigns=2,pages=1", "--quota", "connections=3,upload=1");
    const [mine, theirs] = [await server.newGm(), await server.newGm(OTHERS)];
    expect(await server.tapStart()).toEqual({ status: 503, message: expect.stringContaining("no room") });

    const another = (name) => mine.gm.host({ do: "new-campaign", name, game: "5e" });
    await another("Second");
    await expect(another("Third")).rejects.toMatchObject({ message: expect.stringMatching(/2 campaigns.*delete/) });
    await mine.gm.host({ do: "delete-campaign", name: "Tuesdays" });
    await another("Third");

    const turnedAway = async (role, url) => (await connect(server, role, url)).closed;
    expect(await turnedAway("gm", mine.gmUrl)).toEqual({ final: false, reason: expect.stringContaining("Close one") });
    const phone = await theirs.join("Quillon");
    const { joinUrl } = mine.gm.state.invite;
    expect(await turnedAway("player", joinUrl)).toEqual({ final: false, reason: expect.stringContaining("room") });
    await phone.run("roll", { notation: "d20" });

    mine.gm.socket.close();
    const { client } = server.client("gm", mine.gmUrl);
    await expect(client.host({ do: "restore", backup: "x".repeat(1 << 20) })).rejects.toThrow("the most is 1 MB");
    await client.host({ do: "delete-everything" });
    await vi.waitUntil(async () => (await server.tapStart()).key, { timeout: 20_000, interval: 1000 });
  });

  test("a GM whose megabytes are used loses nothing, can back up, and plays again after deleting", async () => {
    const server = await serveOpen("--quota", "megabytes=1");
    const [mine, theirs] = [await server.newGm(), await server.newGm(OTHERS)];
    const { client } = server.client("gm", mine.gmUrl);
    await importInto(client, 6000);
    await expect(importInto(client, 6001)).rejects.toThrow(/1 MB.*back up/);
    expect(client.state.view.story).toHaveLength(3);
    await importInto(server.client("gm", theirs.gmUrl).client, 6000);
    expect((await client.ask("backup", {})).text).toContain("thing 5999");
    await client.host({ do: "delete-campaign", name: "Tuesdays" });
    await client.host({ do: "new-campaign", name: "Fridays", game: "5e" });
    await importInto(client, 6001);
  });

  test("bad options are refused in words, as is a second server on one home", async () => {
    const server = await serveOpen();
    const refusals = {
      "--open --quota tables=3": "where the name is gms,",
      "--open --quota gms=many": "The quota of gms is a whole number",
      "--open --code=": "from 1 to 200 characters",
      "--open --tunnel": "links must last",
      "--code secret": "Add --open",
      "--open": "already running",
    };
    for (const [line, words] of Object.entries(refusals)) {
      const { status, stderr } = await server.cli.run("serve", "--port", "0", ...line.split(" "));
      expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
    }
  });

  test("the health check counts nobody, and fails when nothing could be saved", async () => {
    const server = await serveOpen();
    await server.tapStart();
    expect(await (await get(server, "/health")).text()).toBe("ok");
    rmSync(join(server.cli.home, "gms"), { recursive: true });
    expect((await get(server, "/health")).status).toBe(503);
  });
});
