import { askOf } from "../../src/requests/index.ts";
import { settle } from "../support/random-play.ts";
import { sit } from "../support/table.ts";

export const PARTY = { Ada: { gold: 100 }, Bo: { gold: 100, dex: 15 }, Cy: { gold: 100 } };

export const townOf = (table, as) => askOf(table.campaign, table.viewer(as))("town", {});
export const peopleOf = (table, search = {}, as) => askOf(table.campaign, table.viewer(as))("people", search);

/** A party in Oxby. */
export async function inTown(heroes = PARTY, seed = 1) {
  const table = await sit({ heroes });
  await table.run("town", { name: "Oxby" }, { seed });
  return table;
}

/** Plays one row for Ada, on these dice. */
export const row = (table, name, dice, choices = []) =>
  table.play("roll", { table: `carousing-${name}`, hero: "Ada" }, dice, choices);

/** Plays nights out, six days apart. */
export async function nightsOut(table, nights, seed = 0) {
  for (let night = 0; night < nights; night++) {
    for (const [command, input] of [["carouse"], ["wait", { duration: "6d" }]]) {
      await table.run(command, input, { seed: seed * 1000 + night });
      await settle(table, seed * 1000 + night);
    }
  }
  return table;
}

export async function linesOf(table, as) {
  return (await table.campaign.log(table.viewer(as), 10_000)).flatMap(({ lines }) => lines);
}
