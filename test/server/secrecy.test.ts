// SMALLHOURS_SEASONS=10 makes this a long soak.
import { expect, test, vi } from "vitest";
import { REQUEST_NAMES } from "../../src/requests/index.ts";
import { messagesOf } from "../../src/server/discord/scene-text.ts";
import { TOKEN } from "../support/discord.ts";
import { connect, keyOf } from "../support/page.ts";
import { heist, season, servedTable, WAYS_TO_SERVE } from "../support/seasons.ts";

const SEASONS = Number(process.env.SMALLHOURS_SEASONS ?? 1);
const timeout = 60_000 + SEASONS * 20_000;
const HIDDEN = "the Eel King";

/** What a GM might do behind the screen. */
async function plot(gm, number) {
  await gm.run("save-pastime", { pastime: { ...heist(HIDDEN), id: "eels", name: HIDDEN, offeredIn: [] } });
  await gm.run("npc", { name: `${HIDDEN} ${number}`, role: "fence", story: HIDDEN });
  await gm.run("promise", { hero: "Ada", label: HIDDEN, with: `${HIDDEN} ${number}`, due: "4d" });
  const [latest] = (await gm.ask("people", { hero: "Ada" })).people;
  if (latest) await gm.run("person", { person: String(latest.id), want: HIDDEN, secret: HIDDEN, story: HIDDEN });
}

/** Every request with nothing filled in, and those that could bear on a secret. */
const QUESTIONS = [
  ...REQUEST_NAMES.map((name) => [name, {}]),
  ["people", { search: "Eel" }],
  ["people", { id: 5 }],
  ["export-pastime", { pastime: "heist" }],
  ...["pastimes", "hooks", "people"].map((command) => ["look", { command }]),
  ...["heist", "eels"].flatMap((pastime) => [
    ["odds", { question: "play", input: { pastime, heroes: ["Ada"] } }],
    ["act", { act: { do: "run", command: "plan", input: { hero: "Ada", pastime, times: 400 } } }],
  ]),
];

/** As Discord is to get it: all but the two heroes' arrival. */
async function wholeStory(screen) {
  const entries = await screen.ask("log", { count: 200 });
  while (entries[0].number > 1)
    entries.unshift(...(await screen.ask("log", { count: 200, before: entries[0].number })));
  return entries.slice(2).flatMap(messagesOf).join("\n");
}

/** Gives all that a phone, the shared screen and Discord were sent, and what the GM was. */
async function overheard(way, plots) {
  const { discord, server, gmUrl, comeBack } = await servedTable(way);
  // Among many GMs, one this busy is moved to a side process sooner or later, which closes pages. So it is done first.
  await server.client?.("gm", gmUrl).client.ask("check-pastime-text", { text: "#".repeat(70_000) });
  const gm = await comeBack();
  const { joinUrl, screenUrl } = gm.state.invite;
  const phone = await connect(server, "player", joinUrl);
  await phone.host({ do: "take-hero", hero: "Ada" });
  const screen = await connect(server, "screen", screenUrl);
  let seed = 0;
  for (let number = 0; number < SEASONS; number++) {
    for (const [command, input, player] of season(number, plots ? HIDDEN : undefined)) {
      const sent = player ? phone.run(command, input) : gm.run(command, input, { seed: ++seed, paced: false });
      // Somebody may be in jail.
      await sent.catch(({ code }) => expect(code).toBe("not-now"));
      await gm.settle();
      for (let [asked] = gm.state.view.waiting; asked; [asked] = gm.state.view.waiting)
        await gm.act({ do: "answer", value: asked.options[0] }, { seed: ++seed, paced: false });
      if (plots && ["town", "downtime", "owe"].includes(command)) await plot(gm, `${command} ${number}`);
      if (["plan-for", "pay"].includes(command))
        for (const page of [phone, screen]) for (const question of QUESTIONS) await page.ask(...question).catch(String);
    }
  }
  const told = await wholeStory(screen);
  await vi.waitUntil(() => discord.channel().join("\n").length === told.length, timeout / 3);
  await phone.settle();
  await server.stop();
  const heard = { phone: phone.heard, screen: screen.heard, discord: discord.channel() };
  return { heard, told: gm.heard.join(), key: keyOf(gm.state.invite.gmUrl) };
}

test.each(WAYS_TO_SERVE)(
  "%s sends players and Discord the same, byte for byte, of two campaigns that differ only in secrets",
  { timeout },
  async (way) => {
    const [plain, plotted] = [await overheard(way, false), await overheard(way, true)];
    expect(plotted.told).toContain(`The prize is ${HIDDEN}`);
    for (const [who, heard] of Object.entries(plotted.heard)) {
      expect(heard.join(), who).toMatch(/A box\..*Mingling: Ada.*Ada pays/s);
      for (const secret of [HIDDEN, TOKEN, plotted.key])
        expect(
          heard.filter((text) => text.includes(secret)),
          who,
        ).toEqual([]);
      for (const [index, text] of heard.entries()) expect(text, who).toBe(plain.heard[who][index]);
      expect(heard, who).toHaveLength(plain.heard[who].length);
    }
  },
);
