import { once } from "node:events";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { commandLine } from "../support/command-line.ts";
import { connect, openTable } from "../support/page.ts";
import { serve } from "../support/server.ts";

test("links given out before there is a campaign open the first one", async () => {
  const server = await serve();
  const early = await connect(server, "player", server.joinUrl);
  expect(await early.closed).toEqual({ final: false, reason: "The GM has not started a campaign yet." });
  const gm = await connect(server, "gm", server.gmUrl);
  expect(gm.state).toMatchObject({ campaigns: [], invite: { open: false, joinUrl: server.joinUrl } });
  expect(gm.state.view).toBeUndefined();
  await gm.host({ do: "new-campaign", name: "Tuesdays", game: "osr" });
  expect((await connect(server, "player", server.joinUrl)).state.view.name).toBe("Tuesdays");
});

test("a command typed meanwhile shows on every screen", async () => {
  const server = await serve();
  const { gm, join, watch } = await openTable(server);
  const pages = [gm, await join("Ada"), await watch()];
  await server.cli.json("edit", "Ada", "--gold", "41");
  for (const page of pages) {
    await page.settle();
    expect(page.hero("Ada").gold).toBe(41);
  }
});

describe("holding heroes", () => {
  test("a free hero is taken at once, and a device may hold several", async () => {
    const { gm, join } = await openTable(await serve());
    const [phone, other] = [await join("Ada", "Bo"), await join()];
    const both = [gm.hero("Ada").id, gm.hero("Bo").id];
    expect([phone.state.view.viewer.heroes, phone.state.taken, other.state.taken]).toEqual([both, [], both]);
    expect(gm.state.devices).toMatchObject([{ heroes: both, online: true }, { heroes: [] }]);
  });

  test("one that is held needs the GM, who can give it or say no", async () => {
    const { gm, join } = await openTable(await serve());
    const hero = gm.hero("Ada").id;
    const [first, second] = [await join("Ada"), await join("Ada")];
    expect([second.state.view.viewer.heroes, second.state.wanted]).toEqual([[], [hero]]);
    await expect(second.run("edit", { hero, gold: 9 })).rejects.toMatchObject({ code: "not-allowed" });
    await gm.host({ do: "give-hero", hero, device: gm.state.devices.find(({ wants }) => wants.length).id });
    await second.run("edit", { hero, gold: 9 });
    await expect(first.run("edit", { hero, gold: 1 })).rejects.toMatchObject({ code: "not-allowed" });
    await first.host({ do: "take-hero", hero });
    await gm.host({ do: "give-hero", hero });
    await first.until(({ wanted, taken }) => wanted.length + taken.length === 0);
  });

  test("two phones that tap one hero at once do not both get it", async () => {
    const { gm, join } = await openTable(await serve());
    const phones = [await join(), await join()];
    await Promise.all(phones.map((phone) => phone.host({ do: "take-hero", hero: gm.hero("Ada").id })));
    expect(phones.map(({ state }) => state.view.viewer.heroes.length).sort()).toEqual([0, 1]);
  });

  test("a removed device is told so, and its hero is free", async () => {
    const { gm, join } = await openTable(await serve());
    const phone = await join("Ada");
    await gm.host({ do: "remove-device", device: gm.state.devices[0].id });
    expect(await phone.closed).toMatchObject({ final: true, reason: expect.stringContaining("removed") });
    await gm.until(({ devices }) => devices.length === 0);
  });

  test("a hero whose adding is undone does not hand their phone the next one", async () => {
    const { gm, join } = await openTable(await serve());
    const phone = await join("Bo");
    await gm.act({ do: "undo" });
    await gm.run("add", { name: "Cy" });
    await phone.settle();
    expect([phone.hero("Cy").name, phone.state.view.viewer.heroes]).toEqual(["Cy", []]);
  });

  test("nor does one who was undone while the server was off", async () => {
    const server = await serve();
    const { gm, join } = await openTable(server);
    const { device } = await join("Bo");
    await server.stop();
    await server.cli.json("undo");
    await server.start();
    const phone = await connect(server, "player", gm.state.invite.joinUrl, { device });
    await server.cli.json("add", "Cy");
    await phone.settle();
    expect([phone.hero("Cy").name, phone.state.view.viewer.heroes]).toEqual(["Cy", []]);
  });
});

describe("real tables", () => {
  test("a restart keeps the links, the heroes, the choice of dice and the open question", async () => {
    const server = await serve();
    const { gm, join } = await openTable(server);
    const phone = await join("Ada");
    await phone.host({ do: "real-dice", who: [gm.hero("Ada").id], on: true });
    await gm.run("check", { hero: "Ada", what: "str" });
    await phone.until(({ view }) => view.waiting.length === 1);
    await server.restart("SIGKILL");
    const back = await connect(server, "player", gm.state.invite.joinUrl, { device: phone.device });
    expect(back.state).toEqual(phone.state);
    const { lines } = await back.act({ do: "answer", value: 17, question: back.state.view.waiting[0].id });
    expect(lines[0].rolls[0].sum).toBe(17);
  });

  test("an act that is sent again counts once, after a restart and a hundred others", async () => {
    const server = await serve();
    const { gm, join } = await openTable(server);
    const phone = await join("Ada");
    const roll = (page) => page.run("check", { hero: "Ada", what: "str" }, { token: "phone:1" });
    await roll(phone);
    for (let count = 0; count < 100; count++) {
      await gm.run("todo", { text: "Rope" }, { token: `gm:${count}` });
      await gm.run("todo", { text: "Oil" }, { token: `command${count}` });
    }
    await server.restart();
    const back = await connect(server, "player", gm.state.invite.joinUrl, { device: phone.device });
    await roll(back);
    expect(back.state.view.story).toEqual(phone.state.view.story);
  });

  test("a restore that is sent again makes one campaign", async () => {
    const { gm } = await openTable(await serve());
    const { text: backup } = await gm.ask("backup");
    for (const _ of [1, 2]) await gm.host({ do: "restore", backup }, "gm:7");
    expect([gm.state.campaigns, gm.state.view.name]).toEqual([["Tuesdays", "Tuesdays 2"], "Tuesdays 2"]);
  });

  test("two people editing different things both keep their change", async () => {
    const { gm, join } = await openTable(await serve());
    const phone = await join("Ada");
    await Promise.all([phone.run("edit", { hero: "Ada", gold: 12 }), gm.run("edit", { hero: "Ada", level: 4 })]);
    await gm.settle();
    expect(gm.hero("Ada")).toMatchObject({ gold: 12, level: 4 });
  });

  test("messages stay small as the log grows, and the state stays true through undo", async () => {
    const { gm, join } = await openTable(await serve());
    const phone = await join("Ada");
    for (let count = 0; count < 150; count++) await gm.run("check", { hero: "Bo", what: "str" }, { dice: [10] });
    for (let count = 0; count < 3; count++) await gm.act({ do: "undo" });
    await phone.settle();
    expect(Math.max(...phone.heard.slice(3).map(({ length }) => length))).toBeLessThan(1000);
    for (const page of [phone, gm]) expect(page.state.view).toEqual(await page.ask("view"));
  });

  test("several tables are live at once, and hear nothing of each other", async () => {
    const server = await serve();
    const one = await openTable(server, { name: "Mondays" });
    const phone = await one.join("Ada");
    const two = await openTable(server, { name: "Fridays", heroes: { Zed: {} } });
    await (await two.join("Zed")).run("edit", { hero: "Zed", gold: 5 });
    await server.cli.json("new", "Sundays");
    await one.gm.run("edit", { hero: "Ada", gold: 3 });
    await phone.settle();
    expect([one.gm.state.view.name, two.gm.state.view.name, phone.hero("Ada").gold]).toEqual(["Mondays", "Fridays", 3]);
    expect(phone.heard.join()).not.toMatch(/Fridays|Zed|Sundays/);
    expect((await connect(server, "gm", server.gmUrl, { query: "?campaign=Mondays" })).state.view.name).toBe("Mondays");
  });
});

describe("the command line, with a server running", () => {
  test("the GM's page follows new, use and restore", async () => {
    const server = await serve();
    const gm = await connect(server, "gm", server.gmUrl);
    const shown = async (...args) => {
      await server.cli.json(...args);
      await gm.settle();
      return [gm.state.view.name, gm.state.view.characters.length];
    };
    expect(await shown("new", "One", "--sample")).toEqual(["One", 4]);
    await server.cli.json("backup", "one.smallhours");
    expect(await shown("new", "Two")).toEqual(["Two", 0]);
    expect(await shown("use", "one")).toEqual(["One", 4]);
    expect(await shown("restore", "one.smallhours")).toEqual(["One 2", 4]);
  });

  test("--as has a player's rights, and a refusal comes back as it is", async () => {
    const server = await serve();
    await openTable(server);
    expect((await server.cli.json("status", "--as", "ada")).gm).toBeUndefined();
    expect(await server.cli.run("undo", "--as", "Ada")).toMatchObject({ status: 1, stderr: "Only the GM can undo.\n" });
  });

  test("a killed server's file is passed over, even if another program has its number and its port", async () => {
    const server = await serve();
    await openTable(server);
    await server.stop("SIGKILL");
    await server.cli.json("add", "Cy");
    await listenOn(server.port);
    writeFileSync(join(server.cli.home, "server"), `${process.pid} ${server.port} old-key\n`);
    await server.cli.json("add", "Di");
    expect((await server.cli.json("status")).characters.map(({ name }) => name)).toEqual(["Ada", "Bo", "Cy", "Di"]);
  });

  // Windows has no such modes, and a test can only kill a process there.
  test.skipIf(process.platform === "win32")(
    "the keys are for their owner alone, and a stopped server leaves only whole files",
    async () => {
      const server = await serve();
      await openTable(server);
      for (const file of ["server", "keys.json"]) expect(statSync(join(server.cli.home, file)).mode & 0o77).toBe(0);
      await server.stop();
      expect(readdirSync(server.cli.home).sort()).toEqual(["Tuesdays.sqlite", "current", "keys.json"]);
    },
  );

  test("starting it again gives the running one's links", async () => {
    const server = await serve();
    expect((await server.cli.json()).joinUrl).toBe(server.joinUrl);
    expect((await server.cli.run("serve", "--port", "0")).stderr).toContain(`already running on port ${server.port}`);
  });

  test("a port in use, or a host that is no name, is refused with the remedy", async () => {
    const cli = commandLine();
    const port = await listenOn(0);
    const { status, stderr } = await cli.run("serve", "--no-open", "--port", String(port));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Port \d+ is in use.*--port/)]);
    expect((await cli.run("serve", "--port", "0", "--host", "a b/c")).stderr).toContain("is not a host name");
  });
});

/** Some other program. */
async function listenOn(port) {
  const other = createServer((_, response) => response.end("{}")).listen(port, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  return other.address().port;
}
