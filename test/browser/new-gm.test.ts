// What a GM meets on a first evening.
import { expect, test } from "vitest";
import { openPage, press, SMALL_PHONE, script, sees } from "../support/browser.ts";
import { serve } from "../support/server.ts";
import { copied, dock, joinAs, setTable } from "./gathering.ts";

test("names are typed as they are spoken, and the sources are credited", async () => {
  const server = await serve();
  const gm = await openPage(server.gmUrl);
  await gm.getByLabel("Your heroes").fill("Ada, Sandy and Bo, and Cyr");
  await sees(gm, /Sandy and Bo” will be one hero/);
  await press(gm, "Start with these heroes");
  await sees(gm, "Cyr joins");
  expect((await server.cli.json("status")).characters.map(({ name }) => name)).toEqual(["Ada", "Sandy and Bo", "Cyr"]);
  await press(gm, "Settings");
  for (const source of ["zarban", "Stephens", "Jester", "graphiteprime"]) await sees(gm, source);
});

test("one hero takes on a rival, and the verdict stays until it is put away", async () => {
  const { server, behind, hero } = await setTable({ heroes: { Ada: { hp: "60/60" }, Bo: {} } });
  await behind.run("barfly", { name: "Borin", level: 9 });
  await behind.run("set-drunk", { hero: "Borin", to: "5" });
  const gm = await openPage(server.gmUrl, SMALL_PHONE);
  await press(gm, "Bar");
  await press(gm, /^whiskey/);
  const challenge = async () => {
    await press(gm, "Take on Borin");
    await press(gm.getByRole("dialog"), "Ada");
    await sees(gm, "Ada and Borin square up over the whiskey");
  };
  await challenge();
  await press(gm, /^Undo/);
  await challenge();
  await script(gm, { dice: [20, 1, 1, 1, 6] });
  await press(gm, "Round 1");
  await sees(gm, "Ada is the last one drinking");
  expect(await dock(gm).innerText()).toBe("Back to the bar");
  expect((await hero("Borin")).conscious).toBe(false);
  await press(gm, "Back to the bar");
  await sees(gm, "A round of whiskey");
});

test("a race on the app's dice is played to the end in one tap", async () => {
  const { server, behind } = await setTable({ game: "4e" });
  await behind.run("race");
  const gm = await openPage(server.gmUrl);
  await press(gm, "Bar");
  await script(gm, { dice: [20, 1, 1, 20, 1, 1, 20, 1, 1, 20, 1] });
  await press(gm, "Play it to the end");
  await sees(gm, /Ada .*wins the race/);
});

test("a dying hero comes before the next action, on whichever page the GM is", async () => {
  const { server, behind } = await setTable();
  await behind.run("set-drunk", { hero: "Bo", to: "7" });
  const gm = await openPage(server.gmUrl, SMALL_PHONE);
  await press(gm, "Sleep");
  await sees(gm, "How hurt are they?");
  await script(gm, { dice: [12] });
  await press(dock(gm), "Death save");
  await sees(gm, "Bo holds on");
  await press(dock(gm), "Stabilize");
  await sees(gm, "Put out the light");
});

test("a result is copied where it is shown, without its secrets", async () => {
  const { server, behind } = await setTable({ heroes: { Ada: { hp: "3/20" } } });
  const [gm, ada] = await Promise.all([openPage(server.gmUrl), joinAs(server.joinUrl, "Ada")]);
  await behind.run("sleep", { all: true }, { dice: [90, 11] });
  await press(gm, "Story");
  await sees(gm, "The story so far");
  await sees(gm, behind.state.view.gm.secrets[0].truth);
  await sees(ada, "Ada regains");
  const text = await copied(gm);
  expect(text).toContain(behind.state.view.gm.secrets[0].cover);
  expect(text).toBe(await copied(ada));
});
