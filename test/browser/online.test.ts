import { expect, test, vi } from "vitest";
import { installLine } from "../../src/server/tunnel/cloudflared.ts";
import { expectAccessible, LAPTOP, openPage, PHONE, press, SMALL_PHONE, sees } from "../support/browser.ts";
import { commandLine } from "../support/command-line.ts";
import { FAULTS, standInDiscord, TOKEN, webhook } from "../support/discord.ts";
import { httpsProxy } from "../support/https-proxy.ts";
import { openTable } from "../support/page.ts";
import { serve } from "../support/server.ts";
import { standInTunnel } from "../support/tunnel.ts";

/** The GM's page at Ada and Bo's table. `copied` presses a button, and gives what that copies. */
async function gmWith(env, device = LAPTOP) {
  const cli = commandLine();
  Object.assign(cli.env, env);
  const server = await serve({ cli });
  const { gm: behind } = await openTable(server, { heroes: { Ada: { gold: 500 }, Bo: { gold: 500 } } });
  const listen = () => addEventListener("copy", ({ target }) => Object.assign(window, { copied: target.value }));
  const gm = await openPage(server.gmUrl, device, (page) => page.addInitScript(listen));
  const copied = async (name) => {
    await press(gm, name);
    return gm.evaluate(() => window.copied);
  };
  return { cli, gm, behind, copied };
}

test.skipIf(process.platform === "win32")(
  "a group plays online, sits out a drop, and is back at its heroes at the next address",
  async (context) => {
    const proxy = await httpsProxy(context);
    const program = await standInTunnel({ installed: false });
    await proxy.start(program.edge);
    const { gm, behind, copied } = await gmWith(program.env);
    const online = gm.getByRole("region", { name: "Play online" });
    const arrive = async (hero) => {
      const phone = await openPage(await copied(`Copy the link for ${hero}`), proxy.trusted(PHONE));
      await phone.getByRole("region", { name: hero }).waitFor();
      return phone;
    };

    await press(gm, "Invite");
    await sees(gm, "travels through Cloudflare's network");
    await press(gm, "Play online");
    expect(await copied("Copy the line")).toBe(installLine());
    await expectAccessible(gm);
    program.install();
    await press(gm, "Try again");
    await sees(gm, "Opening a tunnel");
    const run = await program.upAt(`https://quiet-ale.table.test:${proxy.port}`);
    const ada = await arrive("Ada");
    expect(ada.url()).toBe(`https://quiet-ale.table.test:${proxy.port}/play`);
    await expectAccessible(gm);
    await press(ada, "Real dice");
    await behind.until(({ realDice }) => realDice.includes(behind.hero("Ada").id));

    run.drop();
    await sees(gm, "The tunnel has dropped");
    await sees(ada, "Out of touch with the table");
    expect(await gm.getByRole("dialog").innerHTML()).not.toContain("quiet-ale");
    await press(gm, "Close");
    await press(gm, "The tunnel is down");
    await behind.run("check", { hero: "Ada", what: "stealth" }, { dice: [17] });
    run.connect();
    await sees(ada, /Stealth/);

    await sees(gm, "The table is online");
    await press(online, "Go offline");
    await sees(gm, "are cut off");
    await press(gm, "Go offline");
    await run.gone;
    await press(gm, "Invite");
    await press(gm, "Play online");
    await program.upAt(`https://loud-cider.table.test:${proxy.port}`);
    const again = await arrive("Ada");
    await again.getByRole("button", { name: "Real dice", pressed: true }).waitFor();
    expect([again.url(), behind.state.devices.length]).toEqual([expect.stringContaining("loud-cider"), 1]);
    await again.goto(await copied("Copy the link for Bo"));
    await behind.until(({ devices }) => devices[0].heroes.length === 2);
    await again.goto(`${await copied("Copy the link for Anyone else")}&hero=old`);
    await sees(again, "That link no longer leads to a hero");
  },
);

test("a GM sets up Discord, is told of a wrong webhook and a revoked one, and loses nothing", async () => {
  const discord = await standInDiscord();
  const { gm, behind } = await gmWith({ SMALLHOURS_DISCORD_API: discord.api }, SMALL_PHONE);
  const paste = async (text, deed) => {
    await gm.getByLabel("The channel's webhook").fill(text);
    await press(gm, deed);
  };
  await press(gm, "Invite");
  await press(gm, "Post the story to Discord");
  await paste("https://discord.com/channels/1/2", "Start posting");
  await sees(gm, "That is not a Discord webhook");
  await paste(webhook(), "Start posting");
  await press(gm, "Send a test");
  await sees(gm, "Discord took the test message.");
  await press(gm, "Close");

  discord.faults.push(FAULTS[404]);
  await behind.run("check", { hero: "Ada", what: "stealth" }, { dice: [17] });
  await sees(gm, "has stopped");
  await press(gm, "Posting to Discord has stopped");
  await sees(gm, "Paste a new one. 1 scene is waiting.");
  expect(await gm.getByRole("dialog").innerText()).not.toContain("took the test");
  await expectAccessible(gm);
  await paste(webhook(2), "Use this webhook");
  await vi.waitFor(() => expect(discord.channel(2)).toEqual([expect.stringContaining("d20: 17")]), 15_000);
  await sees(gm, "is posted to Discord");
  expect(await gm.content()).not.toContain(TOKEN);
});

test("a night is copied for chat in pieces, as the command line prints them", async () => {
  const { cli, gm, behind, copied } = await gmWith({}, SMALL_PHONE);
  for (const seed of [1, 2, 3]) {
    await behind.run("carouse", {}, { seed, paced: false });
    for (let asked = behind.state.view.waiting[0]; asked; asked = behind.state.view.waiting[0])
      await behind.act({ do: "answer", value: asked.options.at(-1) }, { seed, paced: false });
  }
  const { pieces } = await cli.json("recap", "--chat");
  await gm.evaluate(() => location.assign("#recap"));
  const got = [await copied("Copy it all for chat")];
  await sees(gm, `Part 1 of ${pieces.length} is copied`);
  for (let part = 2; part <= pieces.length; part++) got.push(await copied(`Part ${part}`));
  await sees(gm, "and you are done");
  expect(got).toEqual(pieces);
  expect(pieces.filter((piece) => piece.length > 2000)).toEqual([]);
  expect((await cli.run("recap", "--chat")).stdout).toContain(`Part 2 of ${pieces.length} ========\n${pieces[1]}\n`);
});
