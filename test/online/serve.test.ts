import { once } from "node:events";
import { request } from "node:https";
import { describe, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { PROTOCOL } from "../../src/host/protocol.ts";
import { installLine } from "../../src/server/tunnel/cloudflared.ts";
import { readServerFile } from "../../src/storage/server-file.ts";
import { commandLine } from "../support/command-line.ts";
import { httpsProxy } from "../support/https-proxy.ts";
import { serveOpen } from "../support/open-server.ts";
import { connect, keyOf, openTable } from "../support/page.ts";
import { serve } from "../support/server.ts";
import { standInTunnel } from "../support/tunnel.ts";

async function withProgram(options?) {
  const [program, cli] = [await standInTunnel(options), commandLine()];
  Object.assign(cli.env, program.env);
  return { program, cli };
}

describe.skipIf(process.platform === "win32")("serve --tunnel", () => {
  test("gives links that work through https, where a request gains nothing by loopback", async (context) => {
    const proxy = await httpsProxy(context);
    const { program, cli } = await withProgram();
    const origin = `https://quiet-ale.table.test:${proxy.port}`;
    await Promise.all([proxy.start(program.edge), cli.json("new", "Tuesdays", "--party", "Ada,Bo")]);
    const [server] = await Promise.all([serve({ cli, args: ["--tunnel"] }), program.upAt(origin)]);
    expect(server.joinUrl).toMatch(`${origin}/play#key=`);

    const status = async (path, options = {}) => {
      const sent = request(origin + path, { ...proxy.reach, servername: "table.test", agent: false, ...options });
      return (await once(sent.end(), "response"))[0].resume().statusCode;
    };
    const firstMessage = async (role, key) => {
      const address = `${origin.replace("http", "ws")}/socket/${role}`;
      const socket = new WebSocket(address, [PROTOCOL, key, "a-device-of-the-test"], { ...proxy.reach, origin });
      const [text] = await once(socket, "message");
      socket.terminate();
      return Object.keys(JSON.parse(text));
    };
    const { key } = readServerFile(cli.home);
    expect(await status("/play")).toBe(200);
    expect(await status("/cli/links", { method: "POST", headers: { authorization: `Bearer ${key}` } })).toBe(404);
    for (const host of ["localhost", `127.0.0.1:${server.port}`, "table.test"])
      expect(await status("/play", { headers: { host } }), host).toBe(403);
    expect(await status("/play", { headers: { origin: `http://127.0.0.1:${server.port}` } })).toBe(403);
    expect(await firstMessage("player", keyOf(server.joinUrl))).toEqual(["state"]);
    for (const wrong of ["none", keyOf(server.joinUrl)]) expect(await firstMessage("gm", wrong)).toEqual(["farewell"]);
    expect(await cli.run("serve", "--tunnel")).toMatchObject({ status: 1, stderr: expect.stringContaining("Invite") });
  });

  test("with no program says how to install it, and the table plays on", async () => {
    const { cli } = await withProgram({ installed: false });
    const server = await serve({ cli, args: ["--tunnel"] });
    await vi.waitFor(() => expect(server.stderr).toContain(installLine()));
    const { gm } = await openTable(server);
    expect(gm.state.invite.online).toMatchObject({ state: "failed", install: installLine() });
  });

  test.each(["SIGTERM", "SIGINT", "SIGKILL"])("ends with a server that gets %s, and stays ended", async (signal) => {
    const { program, cli } = await withProgram();
    const server = await serve({ cli });
    const { gm } = await openTable(server);
    expect(gm.state.invite.online.state).toBe("off");
    await gm.host({ do: "play-online", on: true });
    const run = await program.upAt("https://quiet-ale.table.test");
    await server.stop(signal);
    await run.gone;
    await server.start();
    expect((await connect(server, "gm", server.gmUrl)).state.invite.online.state).toBe("off");
  });
});

test("among many GMs, none is offered a tunnel or can start one, and a hero's key is for its own table", async () => {
  const { env } = await standInTunnel();
  const server = await serveOpen();
  Object.assign(server.cli.env, env);
  await server.stop();
  await server.start();
  const [mine, theirs] = [await server.newGm(), await server.newGm()];
  expect(mine.gm.state.invite.online).toBeUndefined();
  await expect(mine.gm.host({ do: "play-online", on: true })).rejects.toMatchObject({ code: "not-allowed" });

  for (const { gm } of [mine, theirs]) await gm.host({ do: "make-hero-keys" });
  const ada = mine.gm.hero("Ada").id;
  const request = { do: "return-to-hero", key: mine.gm.state.heroKeys[ada] };
  await expect((await theirs.join()).host(request)).rejects.toMatchObject({ code: "not-found" });
  const phone = await mine.join();
  await phone.host(request);
  expect(phone.state.view.viewer.heroes).toEqual([ada]);
});
