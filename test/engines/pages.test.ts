// Each main page is drawn without a fault, and fits its window, in the engines that are not Chromium's.
import { describe, expect, test } from "vitest";
import { playOn, setTable } from "../browser/gathering.ts";
import { LAPTOP, SMALL_PHONE, TV } from "../support/browser.ts";
import { firefox } from "./drivers/firefox.ts";
import { webkit } from "./drivers/webkit.ts";
import { userOf } from "./user.ts";

const GM_PAGES = {
  table: "What now?",
  carouse: "Who is out?",
  bar: "A round of ale",
  sleep: "How hurt are they?",
  "play/gamble": "Stake",
  "build/gamble": "on average",
  downtime: "days of downtime",
  town: "Ada owes Old Marl",
  people: "ferryman",
  tables: "Tavern Brawl",
  settings: "Blackout table",
};

async function inEastwater() {
  const table = await setTable({ heroes: { Ada: { hp: "7/22", gold: 200 }, Bo: { gold: 90 }, Cyr: { gold: 40 } } });
  const { behind } = table;
  await behind.run("town", { name: "Eastwater" });
  await behind.run("npc", { name: "Old Marl", role: "ferryman" });
  await behind.run("owe", { hero: "Ada", gp: 40, to: "Old Marl", due: "3d" });
  await behind.run("drink", { hero: "Bo" }, { dice: [1] });
  return table;
}

describe.each([webkit, firefox])("$name", (engine) => {
  const user = userOf(engine);

  test.for([
    ["laptop", LAPTOP],
    ["phone", SMALL_PHONE],
  ])("the GM's pages on a %s", async ([size, device]) => {
    const { server, behind } = await inEastwater();
    const visit = async (address: string, words: string, as = address.replace("/", "-")) => {
      await user.evaluate(`location.assign("#${address}")`);
      await user.sees(words);
      await user.looksAt(`gm-${size}-${as}`);
    };
    await user.open(server.gmUrl, device);
    await user.sees("What now?");
    await user.tap("Invite");
    await user.sees(/shared screen/i);
    await user.looksAt(`gm-${size}-invite`);
    await user.tap("Close");
    for (const [address, words] of Object.entries(GM_PAGES)) await visit(address, words);

    await behind.run("carouse");
    await playOn(behind, [8, 17]);
    await visit("carouse", "8 becomes a hazard", "night");
    await behind.act({ do: "undo" });
    await behind.act({ do: "undo" });
    await behind.run("downtime", { duration: "10d" });
    await behind.run("plan", { hero: "Ada", pastime: "work", with: "days=2", times: 4 });
    await visit("downtime", "Honest work ×4", "plans");
  });

  test("a player's tabs", async () => {
    const { server } = await inEastwater();
    await user.open(server.joinUrl, SMALL_PHONE);
    await user.tap("Ada");
    for (const [button, words] of [
      ["Bar", "Whiskey"],
      ["Town", "Old Marl"],
      ["Now", "Pastimes"],
      ["Pastimes", "Gambling"],
      ["Gambling", "Stake"],
    ]) {
      await user.tap(new RegExp(`^${button}`));
      await user.sees(words);
      await user.looksAt(`player-${button.toLowerCase()}`);
    }
  });

  test("the shared screen, which has nothing to scroll", async () => {
    const { behind } = await inEastwater();
    await user.open(behind.state.invite.screenUrl, TV);
    await user.sees("Cyr");
    await user.looksAt("screen");
    await behind.run("carouse");
    await playOn(behind, [8, 17]);
    await user.sees("8 becomes a hazard");
    await user.looksAt("screen-night");
    expect(await user.evaluate("document.documentElement.scrollHeight")).toBe(TV.viewport.height);
  });
});
