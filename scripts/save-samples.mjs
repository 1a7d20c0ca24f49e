// `node scripts/save-samples.mjs format-N` plays the sample campaigns of a new save format into test/saves.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";
import { createCampaign } from "../dist/library/index.js";
import { sqliteShelf } from "../dist/library/sqlite.js";

const TABLE =
  "## Omens\n\n| d4 | Sign |\n|---|---|\n| 1-3 | A crow and [[2d6]] moths |\n| 4+ | A hat (1d2: 1=red; 2=green) |\n";
const VARIANTS = ["risingDc", "combat", "oneEffect", "liver", "addiction"];

async function playSample(campaign, game) {
  let seed = 0;
  const play = async (command, input, options = {}) => {
    let { waiting } = await campaign.run(command, input, { seed: seed++, ...options });
    while (waiting[0]) ({ waiting } = await campaign.answer(waiting[0].options[0], { seed: seed++ }));
  };
  await play("sample-party");
  await play("add", { name: "Zoë", level: 2, hp: "3/18", bonus: "heal=7", tag: "hireling" });
  await campaign.import(TABLE);
  await play("secret-table", { table: "Omens" });
  await play("roll", { table: "Omens", hero: "Pip" });
  await play("npc", { name: "Old Marl", role: "ferryman" });
  await play("add-drink", { name: "Grog", abv: 30 });
  for (const variant of game === "4e" ? [] : VARIANTS) await play("set", { key: `drinking.${variant}`, value: "on" });
  await play("town", { name: "Saltmarsh", size: "city" });
  await play("carouse");
  await campaign.import(readFileSync("examples/pastimes/big-spender.yaml", "utf8"));
  await play("edit", { hero: "Isolde", gold: 500 });
  await play("play", { pastime: "big-spender", heroes: ["Isolde"] });
  await play("owe", { hero: "Pip", gp: 40 });
  await play("promise", { hero: "Wren", label: "Marl calls in his favour", with: "Old Marl", due: "3mo" });
  await play("downtime", { duration: "2w" });
  await play("plan", { hero: "Isolde", pastime: "mingle" });
  await play("plan-for");
  await play("pass-time");
  await play("revel", { duration: "1mo", cost: 30 }, { dice: [5, 60, 80, 95, 40] });
  await play("wait", { duration: "1h" });
  await campaign.undo();
  for (const hero of ["Pip", "Wren", "Zoë"]) await play("edit", { hero, hp: "1" });
  await play("sleep", { heroes: ["Pip", "Wren", "Zoë"], dungeon: "The Barrow" }, { dice: [90, 90, 90, 2, 20, 5, 8] });
  if (game === "4e") await play("race", { heroes: ["Isolde", "Wren"], drink: "ale" });
  else {
    await play("set-liver", { hero: "Isolde", severity: "minor" });
    await play("set-addiction", { hero: "Wren", to: "moderate" });
  }
  await play("wait", { duration: "18:00" });
  await play("drink", { hero: "Isolde", drink: "whiskey", serving: "vial" });
  await play("barfly", { name: "The dwarf" });

  await campaign.run("carouse", { heroes: ["Pip"] }, { dice: [8, 17, 7, 17] });
  await campaign.run("contest", { heroes: ["Brannoch", "The dwarf"], drink: "Grog" }, { paced: true, seed });
  await campaign.run("todo", { text: "Thought better of" });
  await campaign.undo();
}

const { contentsOf, openBackup } = (await runnerImport("./test/support/saved-contents.ts")).module;
const folder = join("test/saves", process.argv[2] ?? "");
// This fails if the folder is there already: the files of a released format never change.
mkdirSync(folder);
for (const game of ["5e", "5e-2024", "4e", "osr", "shadowdark"]) {
  const campaign = await createCampaign({ shelf: sqliteShelf(folder), name: game, game });
  await playSample(campaign, game);
  const { text } = await campaign.backup();
  writeFileSync(join(folder, `${game}.smallhours`), text);
  writeFileSync(join(folder, `${game}.json`), `${JSON.stringify(await contentsOf(await openBackup(text)), null, 1)}\n`);
  await campaign.close();
}
rmSync(join(folder, "current"));
