import { once } from "node:events";
import { get } from "node:http";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { installLine } from "../../src/server/tunnel/cloudflared.ts";
import { Tunnel } from "../../src/server/tunnel/index.ts";
import { standInTunnel } from "../support/tunnel.ts";

const ORIGIN = "https://quiet-ale.table.test";
const KEYS = { gm: "g", player: "p", screen: "s" };

/** A tunnel that has been asked for. `states` holds each that it has been in. */
async function asked({ installed = true, naming = 0, patience = 60_000 } = {}) {
  const program = await standInTunnel({ installed });
  for (const [name, value] of Object.entries({ ...program.env, TUNNEL_LOGLEVEL: "fatal" })) vi.stubEnv(name, value);
  const tunnel = new Tunnel("dist", () => {}, { naming, patience });
  onTestFinished(() => tunnel.close().then(() => void vi.unstubAllEnvs()));
  const states = [];
  tunnel.subscribe(({ state }) => states.push(state));
  await tunnel.setOnline(true);
  const until = (state) => vi.waitUntil(() => tunnel.status.state === state, { timeout: 20_000, interval: 5 });
  return { program, tunnel, states, until, link: () => tunnel.invite(KEYS, undefined).joinUrl };
}

async function statusAt(port, headers = { host: new URL(ORIGIN).host }) {
  const [answer] = await once(get({ host: "127.0.0.1", port, path: "/play", headers, agent: false }), "response");
  return answer.resume().statusCode;
}

test.each([
  ["darwin", "arm64", /^brew install cloudflared$/],
  ["win32", "x64", /^winget install --id Cloudflare\.cloudflared$/],
  ["linux", "x64", /^sudo curl .*\/cloudflared-linux-amd64 /],
  ["linux", "arm64", /^sudo curl .*\/cloudflared-linux-arm64 /],
])("%s on %s has one line that installs the program", (platform, arch, line) => {
  expect(installLine(platform, arch)).toMatch(line);
});

describe.skipIf(process.platform === "win32")("a tunnel", () => {
  test("has a link only while it is connected, and keeps it across a drop", async () => {
    const { program, states, until, link } = await asked();
    const run = await program.next();
    run.announce(ORIGIN);
    await vi.waitFor(async () => expect(await statusAt(run.port)).toBe(200));
    expect(link()).toBeUndefined();
    run.connect();
    await until("up");
    expect(link()).toBe(`${ORIGIN}/play#key=p`);
    run.drop();
    await until("dropped");
    expect(link()).toBeUndefined();
    run.connect();
    await until("up");
    expect([link(), states]).toEqual([`${ORIGIN}/play#key=p`, ["starting", "up", "dropped", "up"]]);
  });

  test("is not shown before its name has had time to reach DNS", async () => {
    const { program, until } = await asked({ naming: 400 });
    await program.upAt(ORIGIN);
    const connected = performance.now();
    await until("up");
    expect(performance.now() - connected).toBeGreaterThan(350);
  });

  test("is run once, without the GM's own settings for the program", async () => {
    const { program, tunnel, states, until } = await asked();
    await tunnel.setOnline(true);
    const { args, settings, port } = await program.upAt(ORIGIN);
    await until("up");
    await tunnel.setOnline(true);
    expect(args.join(" ")).toBe(
      `tunnel --config /dev/null --no-autoupdate --protocol auto --url http://127.0.0.1:${port}`,
    );
    expect([settings, states]).toEqual([[], ["starting", "up"]]);
  });

  test("takes no notice of what its log quotes from a visitor", async () => {
    const { program, tunnel, states, until } = await asked();
    const run = await program.upAt(ORIGIN);
    await until("up");
    run.log("Request failed dest=/Retrying connection |  https://other.table.test  |", "ERR");
    run.exit("no more connections active and exiting");
    await until("failed");
    expect(states).toEqual(["starting", "up", "failed"]);
    expect(tunnel.status.text).toMatch(/has ended.*Try again.*new links/);
  });

  test("that is turned off ends its program and closes its port", async () => {
    const { program, tunnel, states, until } = await asked();
    const run = await program.upAt(ORIGIN);
    await until("up");
    await tunnel.setOnline(false);
    await run.gone;
    await expect(statusAt(run.port)).rejects.toThrow("ECONNREFUSED");
    expect(states).toEqual(["starting", "up", "off"]);
  });

  test("that has dropped can be started over, at a new address", async () => {
    const { program, tunnel, until, link } = await asked();
    const first = await program.upAt(ORIGIN);
    await until("up");
    first.drop();
    await until("dropped");
    await tunnel.setOnline(true);
    await first.gone;
    const second = await program.upAt("https://loud-cider.table.test");
    await until("up");
    expect([link(), await statusAt(second.port)]).toEqual(["https://loud-cider.table.test/play#key=p", 403]);
  });

  test("with no program gives the line that installs it, and starts once that is done", async () => {
    const { program, tunnel, until } = await asked({ installed: false });
    expect(tunnel.status).toMatchObject({ state: "failed", install: installLine() });
    program.install();
    await tunnel.setOnline(true);
    await program.upAt(ORIGIN);
    await until("up");
  });

  test.each([
    [
      'failed to request quick Tunnel: Post "https://api.table.test/tunnel": no such host',
      "connection to the internet",
    ],
    ["quick tunnel provisioning failed with status 429: error code: 1015", "Wait a few minutes"],
    ["flag provided but not defined", "install the newest cloudflared"],
  ])("that exits with %j says what to do", async (said, advice) => {
    const { program, tunnel, until } = await asked();
    (await program.next()).exit(said);
    await until("failed");
    expect(tunnel.status).toEqual({ state: "failed", text: expect.stringContaining(advice), said });
  });

  test("that never connects is given up, with the port that may be blocked", async () => {
    const { program, tunnel, states } = await asked({ patience: 3000 });
    const run = await program.next();
    run.announce(ORIGIN);
    run.drop();
    await run.gone;
    expect([states, tunnel.status.text]).toEqual([["starting", "failed"], expect.stringContaining("port 7844")]);
  });
});
