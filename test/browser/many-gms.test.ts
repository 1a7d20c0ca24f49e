// `serve --open`, as its visitors meet it: behind a real https proxy.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { toJSONSchema } from "zod";
import { hostRequest } from "../../src/host/host-requests.ts";
import { REQUEST_NAMES } from "../../src/requests/index.ts";
import { expectAccessible, LAPTOP, openPage, PHONE, press, SMALL_PHONE, script, sees } from "../support/browser.ts";
import { httpsProxy } from "../support/https-proxy.ts";
import { serveOpen } from "../support/open-server.ts";
import { connect, keyOf } from "../support/page.ts";
import { joinAs, tap } from "./gathering.ts";

const SIDES = [
  { campaign: "Mossgate", heroes: ["Ysolde", "Brannoch"], secret: "The ferryman owes a tithe" },
  { campaign: "Cinderwick", heroes: ["Quillon", "Zephyrine"], secret: "The bell was never cast" },
];

async function behindProxy(context, ...args: string[]) {
  const proxy = await httpsProxy(context);
  const server = await serveOpen("--host", proxy.origin, ...args);
  await proxy.start(server.port);
  return { proxy, server };
}

async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path(), "utf8");
}

/** Gives the link, from the file that the page saved. */
async function keepLink(gm) {
  const [link] = /https:\S+/.exec(await downloaded(gm, "Save it as a file"));
  await press(gm, "It is somewhere safe");
  return link;
}

/** A GM and two phones, from Start on. `sent` is every header, file and message that any of them is sent. */
async function playEvening({ proxy, server }, { campaign, heroes, secret }) {
  const sent = [];
  const record = (page) => {
    page.on("response", (answer) => sent.push(answer.text().catch(String), JSON.stringify(answer.headers())));
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => sent.push(payload)));
  };
  const gm = await openPage(server.url, proxy.trusted(LAPTOP), record);
  await press(gm, "Start");
  const link = await keepLink(gm);
  await gm.getByLabel("Your heroes").fill(heroes.join(", "));
  await gm.getByLabel("The campaign's name").fill(campaign);
  await press(gm, "Start with these heroes");
  await sees(gm, `${heroes[1]} joins`);
  await press(gm, "Invite");
  const joinUrl = await gm.locator("dialog a[href*='/play#']").first().getAttribute("href");
  await press(gm, "Close");
  const behind = await connect(server, "gm", link, { proxy });
  await behind.run("todo", { text: secret });
  const phones = await Promise.all(heroes.map((hero) => joinAs(joinUrl, hero, proxy.trusted(PHONE), record)));
  const play = async () => {
    await press(gm, "Carouse");
    await press(gm, "Start the night");
    for (const [index, phone] of phones.entries()) {
      for (const total of [8 - 2 * index, 7]) {
        await script(phone, { dice: [total, 17] });
        await tap(phone, `Roll for ${heroes[index]}`);
        for (const page of [gm, ...phones]) await sees(page, total === 7 ? "1 at risk" : `${total} becomes a hazard`);
      }
      await tap(phone, /^Stop/);
    }
  };
  const { invite, devices } = behind.state;
  const keys = [invite.gmUrl, invite.joinUrl, invite.screenUrl].map(keyOf);
  const marks = [campaign, ...heroes, secret, ...keys.flatMap((key) => key.split("-")), ...devices.map(({ id }) => id)];
  return { behind, play, marks, sent, campaign, heroes };
}

/** Every request that there is, each naming whatever it can of another GM's. Deleting everything comes last. */
function requestsAbout({ campaign, heroes: [hero], behind }) {
  const [device] = behind.state.devices;
  const act = { do: "run", command: "edit", input: { hero, gold: 1 } };
  const names = { name: campaign, campaign, hero, who: [hero], device: device.id, search: hero, game: "5e" };
  const rest = { act, command: "edit", question: "carouse", input: { hero }, on: false, open: false, key: "players" };
  const files = { table: campaign, pastime: campaign, format: "csv", text: "d2\n1 a\n2 b", backup: "", host: "" };
  const args = { ...names, ...rest, ...files };
  const kinds = toJSONSchema(hostRequest).oneOf.flatMap(({ properties }) => properties.do.enum ?? properties.do.const);
  const late = ["new-campaign", "replace-key", "delete-everything"];
  return [
    ...REQUEST_NAMES.map((name) => [name, args]),
    ...[...kinds.filter((kind) => !late.includes(kind)), ...late].map((kind) => ["host", { ...args, do: kind }]),
  ];
}

test("two GMs with two phones each play at once, and neither can hear or touch the other", async (context) => {
  const site = await behindProxy(context);
  const { proxy, server } = site;
  const [one, other] = await Promise.all(SIDES.map((side) => playEvening(site, side)));
  await Promise.all([one.play(), other.play()]);
  for (const [side, stranger] of [
    [one, other],
    [other, one],
  ]) {
    const all = (await Promise.all(side.sent)).join("\n");
    expect(side.marks.filter((mark) => !all.includes(mark))).toEqual([]);
    expect(stranger.marks.filter((mark) => all.includes(mark))).toEqual([]);
  }

  const before = (await other.behind.ask("backup")).text;
  const heard = other.behind.heard.length;
  const { gmUrl, joinUrl, screenUrl } = one.behind.state.invite;
  const requests = requestsAbout(other);
  // A refusal may quote the name that it was sent.
  const unsent = other.marks.filter((mark) => !JSON.stringify(requests).includes(mark));
  for (const [role, url] of Object.entries({ screen: screenUrl, player: joinUrl, gm: gmUrl })) {
    const page = await connect(server, role, url, { proxy, query: `?campaign=${other.campaign}` });
    expect(page.state.view.name).toBe(one.campaign);
    const codes = {};
    for (const [name, args] of requests)
      await page.ask(name, args).catch(({ code }) => Object.assign(codes, { [args.do ?? name]: code }));
    expect(Object.values(codes).filter((code) => ["fault", "closed"].includes(code))).toEqual([]);
    for (const name of ["use-campaign", "delete-campaign", "give-hero", "table"])
      expect(codes[name]).toBe(role === "gm" ? "not-found" : "not-allowed");
    expect(unsent.filter((mark) => page.heard.join().includes(mark))).toEqual([]);
  }
  expect((await one.behind.closed).reason).toContain("deleted");
  await other.behind.settle();
  expect(other.behind.heard).toHaveLength(heard + 1);
  expect((await other.behind.ask("backup")).text).toBe(before);
  expect(server.stderr).toBe("");
}, 120_000);

test("a GM gives the code, cannot pass by their link, comes back by it, and leaves with a backup", async (context) => {
  const { proxy, server } = await behindProxy(context, "--code", "tallow");
  const first = await openPage(server.url, proxy.trusted(SMALL_PHONE));
  await first.getByLabel("Invitation code").fill("wax");
  await press(first, "Start");
  await sees(first, "That is not the invitation code");
  await expectAccessible(first);
  await first.getByLabel("Invitation code").fill("tallow");
  await press(first, "Start");
  await sees(first, "Keep your link");
  await first.reload();
  expect(await first.getByRole("button", { name: "It is somewhere safe" }).isDisabled()).toBe(true);
  await expectAccessible(first);
  const link = await keepLink(first);
  await press(first, "Start with the sample party");
  await press(first, "More");
  expect(first.url()).not.toContain("key=");

  const gm = await openPage(link.slice(0, -1), proxy.trusted(LAPTOP));
  await sees(gm, "Check that it was copied whole");
  await gm.goto(link);
  await press(gm, "Campaigns");
  await sees(gm, "1 of 50 campaigns");
  await expectAccessible(gm);
  await press(gm, "Forget it in this browser");
  await press(gm, "Forget it");
  await sees(gm, "Run a table here");
  await gm.goto(link);
  await sees(gm, "What now?");
  await gm.goto(link.slice(0, -1));
  await sees(gm, "the GM whom this browser remembers");
  await press(gm, "Campaigns");
  await press(gm, "Delete everything");
  expect(await downloaded(gm, "Download a backup of Our campaign")).toMatch(/^\{"smallhours":"backup"/);
  expect(await gm.getByRole("button", { name: "Delete for good" }).isDisabled()).toBe(true);
  await gm.getByLabel("Type “delete” to go on").fill("Delete");
  await press(gm, "Delete for good");
  for (const page of [gm, first]) await sees(page, "have been deleted from the server");
  await expect.poll(async () => (await server.cli.json("gms")).gms).toEqual([]);
});

test("a large file is imported through the proxy, though its GM is moved aside while it is on its way", async (context) => {
  const { proxy, server } = await behindProxy(context);
  const { gm: behind, gmUrl } = await server.newGm();
  await behind.host({ do: "keep-link" });
  const gm = await openPage(gmUrl, proxy.trusted(LAPTOP));
  await press(gm, "Campaigns");
  await press(gm, "Import");
  const rows = Array.from({ length: 20_000 }, (_, index) => `${index + 1},The miller says thing ${index}`);
  const buffer = Buffer.from(`d20000,Rumour\n${rows.join("\n")}`);
  await gm.getByRole("heading", { name: "Import", exact: true }).waitFor();
  await gm.locator("input[type=file]").setInputFiles({ name: "Rumours.csv", mimeType: "text/csv", buffer });
  await press(gm, /^Import 1 table/);
  await behind.closed;
  const { client } = server.client("gm", gmUrl);
  const largest = async () => Math.max(...(await client.ask("tables", {})).map(({ rowCount }) => rowCount));
  await expect.poll(largest, { timeout: 20_000 }).toBe(20_000);
  expect(server.stderr).toBe("");
});
