// A whole evening, with every screen held against the store after every tap.
import { cpSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { seededRandom } from "../../src/dice/index.ts";
import { openCampaign } from "../../src/index.ts";
import { sqliteShelf } from "../../src/library/sqlite.ts";
import { openPage, press } from "../support/browser.ts";
import { scratchFolder } from "../support/command-line.ts";
import { compare, storedFor } from "./agreeing.ts";
import { dock, gather, goTo } from "./gathering.ts";

/** Each viewer's view, from a copy of the campaign's files, so that nothing the server remembers has a part in it. */
async function storedViews(home) {
  const folder = scratchFolder();
  cpSync(home, folder, { recursive: true });
  const campaign = await openCampaign({ shelf: sqliteShelf(folder), name: "Tuesdays" });
  const viewpoints = [campaign, campaign.player("Ada"), campaign.player("Bo"), campaign.screen()];
  const views = await Promise.all(viewpoints.map((each) => storedFor(each, campaign)));
  await campaign.close();
  return views;
}

test("every screen says what is stored, through an evening with real dice, corrections, undo and reloads", async () => {
  const heroes = { Ada: { hp: "4/20", gold: 2000, luck: 1 }, Bo: { hp: "9/20", gold: 100 } };
  const { server, behind, gm, ada, bo } = await gather("Table", { heroes });
  const pages = [gm, ada, bo, await openPage(behind.state.invite.screenUrl)];
  const die = seededRandom(Number(process.env.SEED ?? 1));
  const compared = new Set();

  async function disagreements() {
    const views = await storedViews(server.cli.home);
    const found = await Promise.all(pages.map((page, at) => compare(page, views[at])));
    for (const what of found.flatMap((each) => each.compared)) compared.add(what);
    return found.flatMap(({ faults }, at) => faults.map((fault) => `${["GM", "Ada", "Bo", "screen"][at]}: ${fault}`));
  }

  const agree = () => vi.waitFor(async () => expect(await disagreements()).toEqual([]), 10_000);

  async function step(deed) {
    const before = behind.state.view;
    await deed();
    await behind.until(({ view }) => view !== before);
    await agree();
  }

  const upsets = [
    () => step(() => behind.run("edit", { hero: "Ada", gold: 1500 + die(100) })),
    () => ada.reload().then(agree),
    () => step(() => press(gm, /^Undo/)).then(() => step(() => press(gm, /^Redo/))),
    () => gm.reload().then(agree),
  ];
  let taps = 0;

  /** Whoever is next taps anything that is offered, until nothing is under way. */
  async function play(hash, opening) {
    await goTo(gm, hash);
    await step(() => press(gm, opening));
    for (let { waiting, next } = behind.state.view; waiting[0] ?? next; { waiting, next } = behind.state.view) {
      const foot = dock({ [behind.hero("Ada").id]: ada, [behind.hero("Bo").id]: bo }[(waiting[0] ?? next).hero] ?? gm);
      const keys = foot.locator(":scope > .primary, .choices > :not(.danger), .pad:not(.digits) > button");
      const offered = await keys.count();
      if (offered > 0) await step(() => keys.nth(die(offered) - 1).press("Enter"));
      else
        await step(() =>
          foot
            .getByRole("textbox")
            .fill("90")
            .then(() => press(foot, "Enter")),
        );
      if (++taps % 3 === 0) await upsets[(taps / 3 - 1) % upsets.length]();
    }
  }

  await play("sleep", /^Put out the light/);
  await play("play/spree", /^Begin for/);
  await play("carouse", "Start the night");
  await play("bar", /^A round of/);

  const kinds = [
    "glances",
    "drinkers",
    "night",
    "outing",
    "changes",
    "the tokens",
    "Gold of Ada",
    "the secret",
    "the odds",
    "the throw",
    "the dice",
  ];
  expect(kinds.filter((kind) => ![...compared].some((what) => what.startsWith(kind)))).toEqual([]);
  await bo.locator(".glance-hp b").evaluate((hp) => hp.replaceChildren("99"));
  expect(await disagreements()).toEqual([expect.stringMatching(/^Bo: glances: Bo: shown \["99\/20 HP"/)]);
});
