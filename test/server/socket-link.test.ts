// The page's own link, with just enough of a browser around it, through a relay that can fail as Wi-Fi does.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { socketLink } from "../../src/web/socket-link.ts";
import { openTable } from "../support/page.ts";
import { serve } from "../support/server.ts";

async function relayTo(server) {
  const sockets = [];
  const relay = createServer((phone) => {
    const far = connect(server.port, "127.0.0.1");
    for (const socket of [phone, far]) sockets.push(socket.on("error", () => phone.destroy()));
    phone.pipe(far).pipe(phone);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  const drop = () => sockets.splice(0).map((socket) => socket.destroy());
  onTestFinished(() => void [drop(), relay.close()]);
  return { port: relay.address().port, drop, loseAnswers: () => sockets.at(-1).unpipe() };
}

function storage() {
  const items = new Map();
  return { getItem: items.get.bind(items), setItem: items.set.bind(items), removeItem: items.delete.bind(items) };
}

/** Opens a link. `load` loads the page again, with whatever is left in the address bar. */
async function browse(server, role, url) {
  const relay = await relayTo(server);
  const location = { origin: `http://127.0.0.1:${relay.port}`, hash: new URL(url).hash };
  const opened = [];
  const browser = {
    location,
    history: { replaceState: () => Object.assign(location, { hash: "" }) },
    document: new EventTarget(),
    addEventListener() {},
    localStorage: storage(),
    sessionStorage: storage(),
    WebSocket: class extends WebSocket {
      constructor(...args) {
        super(...args);
        this.on("error", () => {});
        opened.push(this);
      }
    },
  };
  for (const [name, value] of Object.entries(browser)) vi.stubGlobal(name, value);
  vi.useFakeTimers({ toFake: ["setInterval"] });
  onTestFinished(() => {
    for (const socket of opened) Object.assign(socket, { onclose: null }).terminate();
    vi.useRealTimers();
  });
  const load = () => {
    const link = socketLink(role);
    const page = { ...link, relay, load, state: undefined };
    link.subscribe((state) => Object.assign(page, { state }));
    page.until = async (connection) => {
      while (page.state.connection !== connection) await new Promise((resume) => setTimeout(resume, 5));
      return page;
    };
    return page;
  };
  return load();
}

async function adasPhone() {
  const server = await serve();
  const { gm } = await openTable(server);
  const phone = await browse(server, "player", gm.state.invite.joinUrl);
  await phone.host({ do: "take-hero", hero: gm.hero("Ada").id });
  const before = phone.state.view.story.length;
  const roll = () => phone.ask("act", { act: { do: "run", command: "check", input: { hero: "Ada", what: "str" } } });
  return { server, gm, phone, roll, rolls: () => phone.state.view.story.length - before };
}

test("a double tap counts once, and the state shows it before the promise resolves", async () => {
  const { roll, rolls } = await adasPhone();
  const [first, second] = await Promise.all([roll(), roll()]);
  expect([rolls(), second]).toEqual([1, first]);
});

test("a socket that goes silent is noticed, and an act whose answer was lost counts once", async () => {
  const { gm, phone, roll, rolls } = await adasPhone();
  phone.relay.loseAnswers();
  const rolling = roll();
  await gm.until(({ view }) => view.story.at(-1).lines[0].rolls);
  for (const _ of [1, 2, 3]) vi.advanceTimersByTime(4000);
  expect(phone.state).toMatchObject({ connection: "away", view: { name: "Tuesdays" } });
  await rolling;
  expect([rolls(), phone.state.connection]).toEqual([1, "live"]);
});

test("an act made while the server is down is played when it is back", async () => {
  const { server, phone, roll, rolls } = await adasPhone();
  await server.stop("SIGKILL");
  await phone.until("away");
  await Promise.all([roll(), server.start()]);
  expect(rolls()).toBe(1);
});

test("the key leaves the address bar, and a reload still holds the hero", async () => {
  const { phone } = await adasPhone();
  const again = await phone.load().until("live");
  expect([location.hash, again.state.view.viewer]).toEqual(["", phone.state.view.viewer]);
});

test("a stale link says what to do, and what is too large is refused before it is sent", async () => {
  const { gm, phone, roll } = await adasPhone();
  await expect(phone.host({ do: "take-hero", hero: "x".repeat(20_000) })).rejects.toMatchObject({ code: "too-large" });
  await gm.host({ do: "replace-key", key: "players" });
  expect((await phone.until("shut")).state).toEqual({
    connection: "shut",
    realDice: [],
    trouble: expect.stringContaining("Scan"),
  });
  await expect(roll()).rejects.toMatchObject({ code: "not-allowed" });
});

test("the GM's page keeps its place when it replaces its own key", async () => {
  const server = await serve();
  await openTable(server);
  const gm = await browse(server, "gm", server.gmUrl);
  await gm.host({ do: "replace-key", key: "gm" });
  gm.relay.drop();
  await (await gm.until("away")).until("live");
  expect((await gm.load().until("live")).state.view.name).toBe("Tuesdays");
});
