// Seats devices at a game of darts on either server. Both are driven by the same bare WebSocket client, speaking each
// one's own protocol, so that the figures are the servers'. A table gives `play(turn)`, which resolves once every
// device has heard of the throw.
import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { WebSocket } from "ws";

const PAGES_HEARTBEAT_MS = 4000;

/** `usage` gives the server's own `process.resourceUsage()`. */
async function launch([program, ...args], env) {
  const child = fork(program, args, {
    execArgv: ["--import", new URL("usage-probe.mjs", import.meta.url).href],
    env: { ...process.env, NODE_ENV: "production", ...env },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const usage = async () => child.send("") && (await once(child, "message"))[0];
  for await (const line of createInterface(child.stdout)) {
    if (line.startsWith("{"))
      return { ...JSON.parse(line), usage, stop: () => child.kill("SIGKILL") && once(child, "exit") };
  }
  throw new Error("The server did not start.");
}

/** Counts the devices that have heard, and the bytes that they were sent. */
function hearing(devices) {
  let [left, allHeard] = [0, () => {}];
  const table = {
    bytes: 0,
    heard: () => --left === 0 && allHeard(),
    after: (send) =>
      new Promise((resolve, reject) => {
        [left, allHeard, table.cutOff] = [devices, resolve, reject];
        send();
      }),
  };
  return table;
}

/** With `open`, it is a server for many GMs, and each table is a GM of its own. */
export async function smallHours(folder, open = false) {
  const system = join(import.meta.dirname, "darts.mjs");
  const args = ["dist/cli/smallhours.cjs", "serve", "--json", "--port", "0", "--system", system];
  if (open) args.push("--open", "--quota", "starts=100000");
  const { gmUrl, url: startUrl, stop, usage } = await launch(args, { SMALLHOURS_HOME: folder });
  const start = async () => (await (await fetch(`${startUrl}start`, { method: "POST", body: "{}" })).json()).key;
  const newGm = async () => (open ? `${startUrl}#key=${await start()}` : gmUrl);
  const unique = () => randomBytes(8).toString("hex");

  async function page(role, url, table) {
    const [, key] = url.split("#key=");
    const socket = new WebSocket(`ws://${new URL(url).host}/socket/${role}`, ["smallhours.2", key, unique()]);
    const waiting = new Map();
    socket.on("close", () => table.cutOff?.(new Error("A page was cut off.")));
    const self = { sender: unique(), count: 0, heardNews: false };
    socket.on("message", (data) => {
      const { state, id, reply, refused } = JSON.parse(data);
      if (refused) throw new Error(refused.message);
      table.bytes += data.length;
      if (state) table.heard();
      self.heardNews ||= state !== undefined;
      if (!table.seated) self.joinUrl = /"(http[^"]*\/play#[^"]*)"/.exec(data)?.[1] ?? self.joinUrl;
      waiting.get(id)?.(reply);
      waiting.delete(id);
    });
    self.ask = (name, sent) =>
      new Promise((resolve) => {
        waiting.set(++self.count, resolve);
        socket.send(JSON.stringify({ id: self.count, name, args: sent }));
      });
    self.run = (command, input) =>
      self.ask("act", { act: { do: "run", command, input }, options: { token: `${self.sender}:${self.count}` } });
    await once(socket, "message");
    if (open) {
      const beating = setInterval(() => {
        if (!self.heardNews || waiting.size > 0) socket.send('{"id":0,"name":"ping"}');
        self.heardNews = false;
      }, PAGES_HEARTBEAT_MS);
      socket.on("close", () => clearInterval(beating));
    }
    return self;
  }

  async function seat(devices) {
    const table = hearing(devices);
    const gm = await page("gm", await newGm(), table);
    await gm.ask("host", { do: "new-campaign", name: unique(), game: "5e" });
    const pages = [gm];
    for (let hero = 0; hero < devices; hero++) await gm.run("add", { name: `Hero ${hero}` });
    const heroes = (await gm.ask("view", {})).characters.map(({ id }) => id);
    for (const hero of heroes.slice(1)) {
      pages.push(await page("player", gm.joinUrl, table));
      await pages.at(-1).ask("host", { do: "take-hero", hero });
    }
    await Promise.all(pages.map((each) => each.ask("ping")));
    const play = (turn) => table.after(() => pages[turn % devices].run("throw-dart", { hero: heroes[turn % devices] }));
    return Object.assign(table, { play, seated: true, bytes: 0 });
  }

  return { seat, stop, usage, newGm, gm: () => page("gm", gmUrl, { ...hearing(0), seated: true }) };
}

/** With no folder, it keeps its games in memory. */
export async function boardgameIo(installed, folder) {
  const script = join(import.meta.dirname, "boardgame-server.mjs");
  const { port, stop, usage } = await launch([script, installed, ...(folder ? [folder] : [])]);
  const lobby = async (path, body) => {
    const sent = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    return (await fetch(`http://127.0.0.1:${port}/games/darts/${path}`, sent)).json();
  };

  async function page(matchID, { playerID, playerCredentials: credentials }, table) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    const emit = (...event) => socket.send(`42/darts,${JSON.stringify(event)}`);
    await new Promise((synced) =>
      socket.on("message", (data) => {
        const text = String(data);
        table.bytes += data.length;
        if (text === "2") socket.send("3");
        else if (text.startsWith("0")) socket.send("40/darts,");
        else if (text.startsWith("40")) emit("sync", matchID, playerID, credentials);
        else if (JSON.parse(text.slice("42/darts,".length))[0] === "update") table.heard();
        else synced();
      }),
    );
    const move = { type: "MAKE_MOVE", payload: { type: "throwDart", args: [], playerID, credentials } };
    return (stateID) => emit("update", move, stateID, matchID, playerID);
  }

  async function seat(devices) {
    const table = hearing(devices);
    const { matchID } = await lobby("create", { numPlayers: devices });
    const [players, pages] = [[], []];
    // Everyone joins before anyone connects, since the two at once can lose a player's credentials.
    while (players.length < devices) players.push(await lobby(`${matchID}/join`, { playerName: "Player" }));
    for (const player of players) pages.push(await page(matchID, player, table));
    return Object.assign(table, { play: (turn) => table.after(() => pages[turn % devices](turn)), bytes: 0 });
  }

  return { seat, stop, usage };
}
