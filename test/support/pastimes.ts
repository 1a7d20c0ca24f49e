import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { askOdds } from "../../src/campaign/index.ts";
import { sit } from "./table.ts";

export const example = (name) => parse(readFileSync(`examples/pastimes/${name}.yaml`, "utf8"));

/** A whole document around these keys. */
export const draft = (keys) => ({ pastime: 1, id: "test", name: "Test", steps: [], ...keys });

/** A table at which this pastime has been saved. */
export async function sitAt(pastime, options) {
  const table = await sit(options);
  await table.run("save-pastime", { pastime });
  return table;
}

export async function oddsOf(table, pastime, wishes, as) {
  return (await askOdds(table.campaign, table.viewer(as), "play", { pastime, heroes: ["Ada"], with: wishes })).figures;
}
