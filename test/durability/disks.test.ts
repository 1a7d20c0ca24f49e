import { execFile } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { seededRandom } from "../../src/dice/index.ts";
import { HostedCampaign } from "../../src/host/hosted-campaign.ts";
import { SqliteShelf } from "../../src/storage/sqlite-shelf.ts";
import { SYSTEMS } from "../../src/systems/index.ts";
import { BIN, commandLine } from "../support/command-line.ts";
import { connect, openTable } from "../support/page.ts";
import { serve } from "../support/server.ts";

const FLIPS = Number(process.env.SMALLHOURS_FLIPS ?? 300);

async function played() {
  const cli = commandLine();
  await cli.json("new", "Tuesdays", "--sample");
  const file = join(cli.home, "Tuesdays.sqlite");
  return { cli, file, bytes: readFileSync(file) };
}

function runWith([program, ...first], cli, ...args) {
  return new Promise((done) => {
    execFile(program, [...first, ...args], { env: cli.env, cwd: cli.folder }, (error, _, stderr) =>
      done({ status: error?.code ?? 0, stderr }),
    );
  });
}

describe.skipIf(process.platform === "win32")("a disk that will not take it", () => {
  /** No file may grow past this many 512-byte blocks. */
  const cramped = (blocks) => ["sh", "-c", `ulimit -f ${blocks}; exec "$0" "$@"`, process.execPath, BIN];

  test("a full disk refuses the command, and the campaign is as it was", async () => {
    const { cli } = await played();
    const before = await cli.json("status");
    for (const args of [
      ["todo", "Rope"],
      ["new", "Fridays"],
    ]) {
      const { status, stderr } = await runWith(cramped(4), cli, ...args);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/nothing was saved.*(space|room)/)]);
    }
    expect(await cli.json("status")).toEqual(before);
    expect(readdirSync(cli.home).sort()).toEqual(["Tuesdays.sqlite", "current"]);
  });

  test("a disk that fills in play refuses the action, and the server goes on showing what was saved", async () => {
    const server = await serve({ command: cramped(400) });
    const { gm, join: sit } = await openTable(server);
    const phone = await sit("Ada");
    let [saved, refusal] = [0, undefined];
    while (!refusal && saved < 200) {
      await gm.run("todo", { text: "x".repeat(900) }).then(
        () => saved++,
        (error) => {
          refusal = error;
        },
      );
    }
    expect(refusal).toEqual({ code: "storage", message: expect.stringMatching(/nothing was saved.*(space|room)/) });
    const rollOn = async () => {
      for (let count = 0; count < 20; count++) await phone.run("check", { hero: "Ada", what: "str" });
    };
    await expect(rollOn()).rejects.toEqual({
      code: "storage",
      message: expect.not.stringContaining(server.cli.home),
    });
    expect((await gm.ask("view")).gm.todos).toHaveLength(saved);
    await server.stop();
    expect((await server.cli.json("status")).gm.todos).toHaveLength(saved);
  });

  test("a read-only folder is named as the cause, and can still be read", async () => {
    const { cli, file, bytes } = await played();
    // Root may write anywhere, so the program gives that up once it has loaded.
    const asUser = "process.getuid() || (process.setgid(65534), process.setuid(65534))";
    const command = [process.execPath, "-e", `require(process.argv[1]); ${asUser}`, BIN];
    chmodSync(cli.folder, 0o755);
    for (const name of readdirSync(cli.home)) chmodSync(join(cli.home, name), 0o444);
    chmodSync(cli.home, 0o555);
    onTestFinished(() => chmodSync(cli.home, 0o700));
    for (const args of [
      ["todo", "Rope"],
      ["new", "Fridays"],
      ["use", "Tuesdays"],
    ]) {
      const { status, stderr } = await runWith(command, cli, ...args);
      expect([status, stderr]).toEqual([1, expect.stringContaining("Check its folder's permissions")]);
    }
    expect(await runWith(command, cli, "status")).toEqual({ status: 0, stderr: "" });
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });
});

describe("a file that is not as it was written", () => {
  test("one cut short is called damaged, and left as it is", async () => {
    const { cli, file, bytes } = await played();
    for (const length of [0, 50, 4096, bytes.length / 2, bytes.length - 4096]) {
      writeFileSync(file, bytes.subarray(0, length));
      expect(await cli.run("todo", "Rope")).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/damaged.*backup/s),
      });
      expect(readFileSync(file).equals(bytes.subarray(0, length))).toBe(true);
    }
  });

  test("one with any bit flipped opens as it was, or is refused and left alone", {
    timeout: 60_000 + FLIPS * 50,
  }, async () => {
    const server = await serve();
    const { gm } = await openTable(server);
    const phone = await connect(server, "player", gm.state.invite.joinUrl, { device: "the-same-on-every-run" });
    await phone.host({ do: "take-hero", hero: "Ada" });
    await server.stop();
    // On Windows that was a kill, and left a log to fold in.
    await server.cli.json("status");
    const { home } = server.cli;
    const bytes = readFileSync(join(home, "Tuesdays.sqlite"));
    const used = [...bytes.keys()].filter((at) => at % 4096 < 120 || bytes[at] !== 0);
    const look = async (name) => {
      const hosted = await HostedCampaign.open(
        new SqliteShelf(home, { longLived: true }),
        SYSTEMS,
        name,
        async () => {},
      );
      const seen = [hosted.campaign.view(), hosted.devices().length <= 1];
      await hosted.campaign.close();
      return seen;
    };
    const whole = await look("Tuesdays");
    const die = seededRandom(8);
    for (let flip = 0; flip < FLIPS; flip++) {
      const [flipped, file] = [Buffer.from(bytes), join(home, `${flip}.sqlite`)];
      const at = used[die(used.length) - 1];
      flipped[at] ^= 1 << (die(8) - 1);
      writeFileSync(file, flipped);
      await look(String(flip)).then(
        (seen) => expect(seen, `byte ${at}`).toEqual(whole),
        (error) => {
          expect(error.code, `byte ${at}: ${error}`).toMatch(/^(damaged|newer-format)$/);
          expect(readFileSync(file).equals(flipped), `byte ${at}`).toBe(true);
        },
      );
      rmSync(file);
    }
  });

  test("one whose schema is no longer text is called damaged", async () => {
    const { cli, file, bytes } = await played();
    bytes[bytes.indexOf("head (id INTEGER PRIMARY") + 23] |= 0x80;
    writeFileSync(file, bytes);
    expect(await cli.run("status")).toMatchObject({ status: 1, stderr: expect.stringContaining("is damaged") });
  });

  test("one from a newer version asks for an update, and the GM's page can still choose another", async () => {
    const { cli, file, bytes } = await played();
    // SQLite keeps `user_version` here.
    bytes.writeUInt32BE(99, 60);
    writeFileSync(file, bytes);
    expect((await cli.run("status")).stderr).toMatch(/newer Small Hours.*Update/);
    const server = await serve({ cli });
    const gm = await connect(server, "gm", server.gmUrl);
    expect(gm.state).toMatchObject({ trouble: expect.stringContaining("newer"), campaigns: ["Tuesdays"] });
    expect((await (await connect(server, "player", server.joinUrl)).closed).reason).toContain("will not open");
    await gm.host({ do: "new-campaign", name: "Fridays", game: "5e" });
    expect([gm.state.trouble, readFileSync(file).equals(bytes)]).toEqual([undefined, true]);
  });

  test("the journal of a deleted campaign is not played into a new one of its name", async () => {
    const server = await serve();
    await openTable(server);
    await server.stop("SIGKILL");
    rmSync(join(server.cli.home, "Tuesdays.sqlite"));
    await server.cli.json("new", "Tuesdays");
    expect((await server.cli.json("status")).characters).toEqual([]);
  });
});
