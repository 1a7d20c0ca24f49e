import { randomBytes } from "node:crypto";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { applyDelta } from "../../src/host/delta.ts";
import { PROTOCOL } from "../../src/host/protocol.ts";

export const keyOf = (url) => new URL(url).hash.replace("#key=", "");

/**
 * A page's socket with no page: it keeps the state, and `heard` holds every message but a farewell.
 * `early` messages go before any has come. Resolves once it has a state or has been closed.
 */
export async function connect(server, role, url, { device = randomBytes(16).toString("hex"), ...more } = {}) {
  const { address = "127.0.0.1", query = "", headers, early = [], proxy } = more;
  const offered = url ? [PROTOCOL, keyOf(url), device] : [];
  const origin = proxy?.origin.replace("http", "ws") ?? `ws://${address}:${server.port}`;
  const socket = new WebSocket(`${origin}/socket/${role}${query}`, offered, { headers, ...proxy?.reach });
  const pending = new Map();
  let count = 0;
  const page = {
    socket,
    device,
    state: undefined,
    heard: [],
    farewell: undefined,
    closed: new Promise((done) => socket.on("close", (code) => done(page.farewell ?? { code }))),
    ask(name, args = {}, token = undefined) {
      socket.send(JSON.stringify({ id: ++count, name, args, token }));
      const answer = new Promise((resolve, reject) => pending.set(count, { resolve, reject }));
      return Promise.race([answer, page.closed.then((how) => Promise.reject({ ...how, code: "closed" }))]);
    },
    host: (args, token) => page.ask("host", args, token),
    act: (act, options) => page.ask("act", { act, options }),
    run: (command, input, options) => page.act({ do: "run", command, input }, options),
    hero: (name) => page.state.view.characters.find((hero) => hero.name === name),
    /** Resolves once everything that was sent to the page so far has arrived. */
    settle: () => page.ask("ping"),
    until: (check) => vi.waitUntil(() => check(page.state), { timeout: 20_000, interval: 5 }),
  };
  socket.on("message", (data) => {
    const { state, id, reply, refused, farewell } = JSON.parse(data);
    if (farewell) page.farewell = farewell;
    else page.heard.push(String(data));
    if (state) page.state = applyDelta(page.state, state);
    if (refused) pending.get(id)?.reject(refused);
    else pending.get(id)?.resolve(reply);
  });
  socket.on("open", () => early.map((message) => socket.send(message)));
  socket.on("error", () => {});
  onTestFinished(() => socket.terminate());
  await Promise.race([new Promise((heard) => socket.once("message", heard)), page.closed]);
  return page;
}

/** A GM with a new campaign and these heroes, and `join` for a phone that takes some of them. */
export async function openTable(server, { name = "Tuesdays", heroes = { Ada: {}, Bo: {} } } = {}) {
  const gm = await connect(server, "gm", server.gmUrl);
  await gm.host({ do: "new-campaign", name, game: "5e" });
  for (const [hero, sheet] of Object.entries(heroes)) await gm.run("add", { name: hero, ...sheet });
  const join = async (...names) => {
    const phone = await connect(server, "player", gm.state.invite.joinUrl);
    for (const hero of names) await phone.host({ do: "take-hero", hero: gm.hero(hero).id });
    await gm.settle();
    return phone;
  };
  return { gm, join, watch: () => connect(server, "screen", gm.state.invite.screenUrl) };
}
