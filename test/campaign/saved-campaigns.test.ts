import { cpSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { FORMAT, openCampaign } from "../../src/campaign/index.ts";
import { SqliteShelf } from "../../src/storage/sqlite-shelf.ts";
import { SYSTEMS } from "../../src/systems/index.ts";
import { scratchFolder } from "../support/command-line.ts";
import { contentsOf, openBackup } from "../support/saved-contents.ts";
import { Table } from "../support/table.ts";

const SAVES = "test/saves";
const formats = readdirSync(SAVES);

const gamesSavedIn = (format) =>
  readdirSync(join(SAVES, format)).flatMap((file) => (file.endsWith(".json") ? basename(file, ".json") : []));

/** Today's state, in the terms in which each format's `.json` recorded it. */
const AS_SAVED = {
  "format-1": ({ sitting: _, things: { npc: npcs, ...things }, ...state }) => ({
    ...state,
    ...things,
    npcs: npcs.map(({ met: _, ...npc }) => npc),
    heroes: state.heroes.map(({ xp, stats, ...hero }) => ({ ...hero, ...stats, ...(xp !== 0 && { xp }) })),
  }),
  "format-2": (state) => state,
};

const OPENERS = {
  async file(folder, game) {
    const copy = scratchFolder();
    cpSync(join(folder, `${game}.sqlite`), join(copy, `${game}.sqlite`));
    return openCampaign(new SqliteShelf(copy), SYSTEMS, game);
  },
  backup: (folder, game) => openBackup(readFileSync(join(folder, `${game}.smallhours`), "utf8")),
};

test("every format has its saved campaigns", () => {
  expect(formats).toEqual(Array.from({ length: FORMAT }, (_, index) => `format-${index + 1}`));
});

describe.each(
  formats.flatMap((format) =>
    gamesSavedIn(format).flatMap((game) => Object.keys(OPENERS).map((kind) => ({ format, game, kind }))),
  ),
)("the $game $kind of $format", ({ format, game, kind }) => {
  async function open() {
    const campaign = await OPENERS[kind](join(SAVES, format), game);
    onTestFinished(() => campaign.close());
    return new Table(campaign, SYSTEMS);
  }

  test("opens whole", async () => {
    const { state, ...rest } = await contentsOf((await open()).campaign);
    const whole = { state: AS_SAVED[format](state), ...rest };
    expect(JSON.parse(JSON.stringify(whole))).toEqual(
      JSON.parse(readFileSync(resolve(SAVES, format, `${game}.json`), "utf8")),
    );
  });

  test("plays on from its open question, and undoes to its beginning", async () => {
    const table = await open();
    const { luck } = table.hero("Pip");
    await table.redo();
    await table.run("call-off");
    await table.answer("stop", { seed: 1 });
    while (table.view().waiting.length > 0) await table.answer("keep", { seed: 1 });
    expect([table.hero("Pip").luck, table.view().panels]).toEqual([luck + 1, []]);
    await table.run("wait", { duration: "1y" }, { seed: 1 });
    expect(table.state.timers).toEqual([]);
    while (table.view().gm.undo) await table.undo();
    expect([table.state.heroes, table.elapsed]).toEqual([[], 0]);
  });
});
