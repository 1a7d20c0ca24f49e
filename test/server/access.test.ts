import { readdirSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { lanAddresses } from "../../src/server/addresses.ts";
import { SYSTEMS } from "../../src/systems/index.ts";
import { connect, keyOf, openTable } from "../support/page.ts";
import { serve } from "../support/server.ts";

function get(server, path, { host = "127.0.0.1", ...options } = {}) {
  return new Promise((resolve, reject) => {
    request({ host, port: server.port, path, agent: false, ...options }, async (answer) =>
      resolve({ status: answer.statusCode, headers: answer.headers, body: await text(answer) }),
    )
      .on("error", reject)
      .end();
  });
}

/** Every request that is the GM's alone, at a table of Ada and Bo. */
function gmRequests(gm) {
  const [ada, bo] = [gm.hero("Ada").id, gm.hero("Bo").id];
  const known = gm.state.devices[0].id;
  const commands = SYSTEMS.filter(({ games }) => games?.includes("5e") ?? true).flatMap((system) => system.commands);
  const acts = [
    ...commands.filter(({ who }) => who === "gm").map(({ id }) => ({ do: "run", command: id, input: {} })),
    { do: "run", command: "edit", input: { hero: bo, gold: 1 } },
    { do: "answer", value: 20, question: gm.state.view.waiting[0].id },
    ...["undo", "redo", "cancel"].map((verb) => ({ do: verb })),
  ];
  const ofHost = [
    { do: "new-campaign", name: "Mine", game: "5e" },
    { do: "use-campaign", name: "Tuesdays" },
    { do: "restore", backup: "{}" },
    { do: "real-dice", who: ["gm"], on: true },
    { do: "real-dice", who: [ada, bo], on: true },
    { do: "give-hero", hero: bo, device: known },
    { do: "remove-device", device: known },
    { do: "play-online", on: false },
    { do: "make-hero-keys" },
    { do: "use-discord" },
    { do: "test-discord" },
    { do: "allow-phones", open: false },
    { do: "choose-address", host: "table.test" },
    ...["gm", "players", "screen"].map((key) => ({ do: "replace-key", key })),
  ];
  return [
    ...acts.map((act) => ["act", { act }]),
    ["act", { act: { do: "run", command: "check", input: { hero: ada, what: "str" } }, options: { seed: 1 } }],
    ["backup", {}],
    ...ofHost.map((args) => ["host", args]),
  ];
}

describe("keys", () => {
  test("each of the GM's actions is refused to a player and to the shared screen, and changes nothing", async () => {
    const { gm, join, watch } = await openTable(await serve());
    const guests = [await join("Ada"), await join(), await watch()];
    await gm.run("check", { hero: "Bo", what: "str" }, { realDice: true });
    const heard = gm.heard.length;
    for (const guest of guests) {
      for (const [name, args] of gmRequests(gm))
        await expect(guest.ask(name, args), JSON.stringify(args)).rejects.toMatchObject({ code: "not-allowed" });
    }
    for (const guest of guests) await expect(guest.act({ do: "fix", value: 20 })).rejects.toHaveProperty("code");
    await expect(guests[2].host({ do: "take-hero", hero: "Bo" })).rejects.toMatchObject({ code: "not-allowed" });
    await gm.settle();
    expect(gm.heard).toHaveLength(heard + 1);
  });

  test("with no key, or another role's, each is met with a closed socket and no data", async () => {
    const server = await serve();
    const { gm, join } = await openTable(server);
    await join("Ada");
    await gm.run("check", { hero: "Bo", what: "str" }, { realDice: true });
    const { gmUrl, joinUrl, screenUrl } = gm.state.invite;
    const heard = gm.heard.length;
    const tries = { gm: [joinUrl, screenUrl], player: [gmUrl, screenUrl], screen: [gmUrl, joinUrl] };
    for (const [role, urls] of Object.entries(tries)) {
      for (const url of [undefined, "http://table.test/#key=guess", ...urls]) {
        const early = gmRequests(gm).map(([name, args], id) => JSON.stringify({ id, name, args }));
        const page = await connect(server, role, url, { early });
        expect([await page.closed, page.heard]).toEqual([{ final: true, reason: expect.stringContaining("link") }, []]);
      }
    }
    for (const headers of [{}, { authorization: `Bearer ${keyOf(joinUrl)}` }])
      for (const path of ["ask", "follow", "links"])
        expect((await get(server, `/cli/${path}`, { method: "POST", headers })).status).toBe(401);
    await gm.settle();
    expect(gm.heard).toHaveLength(heard + 1);
  });

  test.each([
    ["gm", "gm", "gmUrl"],
    ["players", "player", "joinUrl"],
    ["screen", "screen", "screenUrl"],
  ])("replacing the key of the %s shuts out the old one, for good, and no other", async (key, role, link) => {
    const server = await serve();
    const { gm, join, watch } = await openTable(server);
    const old = gm.state.invite[link];
    const pages = { gm: await connect(server, "gm", server.gmUrl), player: await join("Ada"), screen: await watch() };
    await gm.host({ do: "replace-key", key });
    expect((await pages[role].closed).final).toBe(true);
    for (const other of [gm, ...Object.values(pages)]) if (other !== pages[role]) await other.settle();
    await server.restart();
    expect((await (await connect(server, role, old)).closed).final).toBe(true);
    expect((await connect(server, role, gm.state.invite[link])).state.view.name).toBe("Tuesdays");
  });
});

describe.skipIf(process.platform === "win32")("a campaign that is deleted, and made again", () => {
  test.each([
    ["with the server off", true, (server) => server.cli.json("new", "Tuesdays")],
    ["from the command line", false, (server) => server.cli.json("new", "Tuesdays")],
    ["from the GM's page", false, (_, gm) => gm.host({ do: "new-campaign", name: "Tuesdays", game: "5e" })],
  ])("%s has new links", async (_, off, make) => {
    const server = await serve();
    const table = await openTable(server);
    const phone = await table.join("Ada");
    const old = table.gm.state.invite;
    if (off) await server.stop();
    const { home } = server.cli;
    for (const file of readdirSync(home)) if (file.startsWith("Tuesdays")) rmSync(join(home, file));
    await make(server, table.gm);
    if (off) await server.start();
    await phone.closed;
    for (const [role, url] of Object.entries({ player: old.joinUrl, screen: old.screenUrl })) {
      const page = await connect(server, role, url);
      expect([page.heard, page.farewell.final]).toEqual([[], true]);
    }
    const { state } = await connect(server, "gm", server.gmUrl);
    expect((await connect(server, "player", state.invite.joinUrl)).state.view.characters).toEqual([]);
  });
});

describe("secrets", () => {
  /** Ada dreams. All that a phone and the shared screen are sent is given back. */
  async function night(secretly, dream) {
    const { gm, join, watch } = await openTable(await serve(), { heroes: { Ada: { hp: "7/22" } } });
    const [phone, screen] = [await join("Ada"), await watch()];
    await secretly(gm);
    await gm.run("sleep", {}, { dice: [50] });
    await dream(gm, () => gm.state.view.panels[0].actions[0]);
    await secretly(gm);
    await phone.run("sleep-morning", {}).catch(() => {});
    await phone.run("edit", { hero: "Ada", luck: "lots" }).catch(() => {});
    await gm.run("sleep-morning", {});
    await phone.run("check", { hero: "Ada", what: "str" }, { dice: [12] });
    await gm.act({ do: "undo" });
    for (const page of [phone, screen]) for (const name of ["view", "log", "guide"]) await page.ask(name);
    const keys = ["gmUrl", "joinUrl", "screenUrl"].map((link) => keyOf(gm.state.invite[link]));
    return { heard: [phone.heard, screen.heard], truth: gm.state.view.gm.secrets[0].title, keys };
  }

  test("two nights that differ only in secrets send a player the same messages, byte for byte", async () => {
    const real = await night(
      async () => {},
      (gm, event) => gm.act({ do: "run", ...event() }, { dice: [10] }),
    );
    const lie = await night(
      async (gm) => {
        await gm.run("todo", { text: "Poison the well" });
        await gm.host({ do: "real-dice", who: ["gm"], on: true });
        await gm.host({ do: "replace-key", key: "gm" });
      },
      async (gm, event) => {
        await gm.act({ do: "run", ...event() });
        for (const value of [11, 7]) await gm.act({ do: "answer", value });
      },
    );
    expect([real.truth, lie.truth]).toEqual(["Revelation", "False revelation"]);
    expect(lie.heard).toEqual(real.heard);
    expect(real.heard[0].join()).toContain("Ada dreams");
    for (const key of real.keys) expect(real.heard.join()).not.toContain(key);
  });
});

describe("other sites", () => {
  test("only its own names are answered, and only its own pages may connect", async () => {
    const server = await serve({ args: ["--host", "https://proxy.test"] });
    const status = async (host) => (await get(server, "/play", { headers: { host } })).status;
    for (const host of ["localhost", "table.test:8", "proxy.test"]) expect(await status(host)).toBe(200);
    for (const host of ["other.test", "table.test.other.test", "127.0.0.2"]) expect(await status(host)).toBe(403);
    const seated = async (headers) => !!(await connect(server, "gm", server.gmUrl, { headers })).state;
    for (const origin of [`http://127.0.0.1:${server.port}`, "https://proxy.test"])
      expect(await seated({ origin })).toBe(true);
    for (const origin of ["http://other.test", "null", "http://127.0.0.1:1", "http://table.test:1"])
      expect(await seated({ origin })).toBe(false);
    expect(await seated({ host: "other.test", origin: "http://other.test" })).toBe(false);
  });

  test("pages allow nothing inline or from elsewhere, and their files are compressed and cached", async () => {
    const server = await serve();
    const { headers, body } = await get(server, "/play");
    expect(headers["content-security-policy"]).toMatch(
      /default-src 'none'.*frame-ancestors 'none'.*script-src 'self';/,
    );
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*/);
    const script = await get(server, /\/assets\/[^"]*\.js/.exec(body)[0], { headers: { "accept-encoding": "gzip" } });
    expect(script.headers).toMatchObject({
      "content-encoding": "gzip",
      "cache-control": expect.stringContaining("immutable"),
    });
    for (const path of [
      "/assets/../../.built",
      "/assets/..%2f..%2fcli%2fsmallhours.cjs",
      "/assets/x%2f..",
      "/keys.json",
    ])
      expect((await get(server, path)).status).toBe(404);
  });
});

// Only Linux answers on every loopback address. 127.0.0.2 stands for this computer's address on the network.
describe.runIf(process.platform === "linux")("letting phones join", () => {
  const afar = { address: "127.0.0.2" };

  test("nothing else can connect until the GM opens it to phones, or after it closes", async () => {
    const server = await serve();
    const { gm } = await openTable(server);
    const knock = () => get(server, "/play", { host: afar.address });
    await expect(knock()).rejects.toMatchObject({ code: "ECONNREFUSED" });
    await gm.host({ do: "allow-phones", open: true });
    const phone = await connect(server, "player", gm.state.invite.joinUrl, afar);
    expect([phone.state.view.name, (await knock()).status, gm.state.invite.open]).toEqual(["Tuesdays", 200, true]);
    await gm.host({ do: "allow-phones", open: false });
    await phone.closed;
    await expect(knock()).rejects.toMatchObject({ code: "ECONNREFUSED" });
    await gm.run("add", { name: "Cy" });
  });

  test("a restart that evening leaves them as the GM set them, while --lan lasts for one run", async () => {
    const args = ["--lan"];
    const server = await serve({ args });
    const { gm } = await openTable(server);
    const joins = async () => !!(await connect(server, "player", gm.state.invite.joinUrl, afar)).state;
    expect(await joins()).toBe(true);
    args.pop();
    await server.restart();
    expect(await joins()).toBe(false);
    await (await connect(server, "gm", server.gmUrl)).host({ do: "allow-phones", open: true });
    await server.restart("SIGKILL");
    expect(await joins()).toBe(true);
  });
});

describe("addresses", () => {
  test("the GM picks the one in the links, from those that there are", async () => {
    const { gm } = await openTable(await serve({ args: ["--host", "https://proxy.test"] }));
    await gm.host({ do: "choose-address", host: "proxy.test" });
    expect(gm.state.invite.joinUrl).toMatch(/^https:\/\/proxy\.test\/play#key=/);
    await expect(gm.host({ do: "choose-address", host: "other.test" })).rejects.toMatchObject({ code: "not-found" });
  });

  test("Wi-Fi comes before a cable, a VPN and a virtual machine", () => {
    const at = (address, internal = false) => [{ address, internal, family: "IPv4" }];
    const adapters = {
      lo: at("127.0.0.1", true),
      "vEthernet (WSL)": at("192.0.2.4"),
      tailscale0: at("192.0.2.3"),
      eth0: at("192.0.2.2"),
      "Wi-Fi": at("192.0.2.1"),
    };
    expect(lanAddresses(adapters).map(({ host }) => host.at(-1))).toEqual(["1", "2", "3", "4"]);
  });
});
