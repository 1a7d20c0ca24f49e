// Campaigns that format 1 saved in mid-night. Each ends as the release that saved it ended it, on the same dice.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { memoryShelf, openCampaign, restoreBackup } from "../../src/campaign/index.ts";
import { SYSTEMS } from "../../src/systems/index.ts";
import { Table } from "../support/table.ts";

/** A move is the dice for the next action, or an answer and the dice that follow it. */
const NIGHTS = {
  carousing: {
    moves: [[7, 17], ["stop"], [11, 6]],
    time: "Day 2, 08:00",
    sheets: ["22 HP, 1 luck, 1 gp, hangover 6 hours", "30 HP, 2 luck, 2 gp"],
    changes: "Ada Gold 0 1, Bo Gold 0 2, Ada Luck 0 1, Bo Luck 0 2, Ada HP 7 22, Bo HP 12 30",
  },
  "open-question": {
    told: "Everyone gains 1 luck",
    moves: [[17], ["stop"], [6, 17], [6], [11, 6]],
    time: "Day 2, 08:00",
    sheets: ["22 HP, 2 luck, 2 gp", "30 HP, 1 luck, 1 gp, hangover 6 hours"],
    changes: "Ada Gold 0 2, Bo Gold 0 1, Ada Luck 0 2, Bo Luck 0 1, Ada HP 7 22, Bo HP 12 30",
  },
  morning: {
    told: "Ada and Bo have some explaining to do",
    moves: [[9]],
    time: "Day 2, 08:00",
    sheets: ["22 HP, 0 luck, 1 gp, hangover 5 hours", "30 HP, 0 luck, 1 gp, hangover 9 hours"],
    changes: "Ada Gold 0 1, Bo Gold 0 1, Ada HP 7 22, Bo HP 12 30",
  },
  dungeon: {
    told: "Ada has it, blinks, and hands it back to Bo",
    moves: [["morning"]],
    time: "Day 2, 02:00",
    sheets: ["9 HP, 0 luck, 0 gp, insomnia 20 hours", "14 HP, 0 luck, 0 gp"],
    changes: "Ada HP 7 9, Bo HP 12 14",
    secrets: ["Insomnia", "Mine"],
  },
  "last-sleep": {
    told: "Something comes for Ada in the night",
    moves: [["spare", 10, 12]],
    time: "Day 2, 02:00",
    sheets: ["9 HP, 0 luck, 0 gp", "14 HP, 0 luck, 0 gp"],
    changes: "Ada HP 7 9, Bo HP 12 14",
    secrets: ["The last sleep", "Revelation", "Spoiled stores"],
  },
  contest: {
    moves: [[20, 1, 1, 1, 6]],
    time: "Day 1, 18:00",
    sheets: ["7 HP, 0 luck, 0 gp", "12 HP, 0 luck, 0 gp, intoxicated, unconscious 6 hours"],
  },
};

async function restored(name) {
  const shelf = memoryShelf();
  await restoreBackup(shelf, readFileSync(`test/saves/format-1/mid-night/${name}.smallhours`, "utf8"));
  return new Table(await openCampaign(shelf, SYSTEMS, name), SYSTEMS);
}

function sheetOf({ hp, luck, gold, effects }) {
  const lasting = effects.map(({ id, left = "" }) => `${id} ${left}`.trim());
  return [`${hp} HP`, `${luck} luck`, `${gold} gp`, ...lasting].join(", ");
}

test.for(Object.entries(NIGHTS))("%s, saved in format 1, is played to its end", async ([name, night]) => {
  const { told = "", moves, time, sheets, changes, secrets = [] } = night;
  const table = await restored(name);
  for (const move of moves) {
    const options = { paced: true, realDice: false };
    const [value, ...dice] = move;
    const asked = table.view().waiting.length > 0;
    const { leftover } = await (asked ? table.answer(value, { ...options, dice }) : table.tap({ dice: move }));
    expect(leftover).toEqual([]);
  }
  const view = table.view();
  expect(view).toMatchObject({ time, waiting: [], panels: [] });
  expect(view.characters.map(sheetOf)).toEqual(sheets);
  expect(view.gm.secrets.map(({ title }) => title)).toEqual(secrets);
  expect(view.story.flatMap(({ lines }) => lines.map(({ text }) => text)).join("\n")).toContain(told);
  if (!changes) return;
  const nameOf = (id) => view.characters.find((hero) => hero.id === id).name;
  const copied = view.sitting.changes.map(({ hero, what, from, to }) => `${nameOf(hero)} ${what} ${from} ${to}`);
  expect(copied.sort()).toEqual(changes.split(", ").sort());
});
