// The one screen that plays any pastime: at the GM's table, from a phone, and on the shared screen.
import { expect, test } from "vitest";
import { expectAccessible, LAPTOP, openPage, press, SMALL_PHONE, script, sees, TV } from "../support/browser.ts";
import { openFile, startCampaign } from "../support/offline.ts";
import { draft, example } from "../support/pastimes.ts";
import { dock, joinAs, rollReal, setTable, tap } from "./gathering.ts";

const heroes = { Ada: { gold: 200 }, Bo: { gold: 30 } };
const card = (page, name) => page.locator(".card", { has: page.getByRole("heading", { name, exact: true }) });

test("the GM prices a week's gambling, plays it turn by turn, and takes a turn back", async () => {
  const { server, behind, hero } = await setTable({ heroes });
  const [gm, screen] = await Promise.all([openPage(server.gmUrl), openPage(behind.state.invite.screenUrl, TV)]);
  await press(gm, /^Gambling/);
  await gm.getByLabel("Stake").fill("5");
  await sees(gm, "Stake is a whole number from 10 to 1000");
  await gm.getByLabel("Stake").fill("100");
  await sees(gm, "Bo has 30 gp, and it costs 100.");
  expect(await dock(gm).getByRole("button").isDisabled()).toBe(true);
  await gm.getByLabel("Stake").fill("20");
  await sees(gm, "20 gp each");
  await gm.getByLabel("Whose odds").selectOption("Bo");
  const { phrase, charts } = await server.cli.json("odds", "play", "gamble", "Bo", "--with", "stake=20");
  await sees(gm, `Gambling for Bo: ${phrase}`);
  expect(await gm.locator(".odds-chart td:last-child").allInnerTexts()).toEqual(
    charts[0].rows.map((row) => row.percent),
  );
  await expectAccessible(gm);

  await press(gm, "Begin for Ada and Bo");
  await sees(screen, "It is Ada's turn.");
  await script(gm, { dice: [2, 20, 2, 20, 2, 20, 5] });
  await press(gm, "Roll for Ada");
  for (const page of [gm, screen]) {
    await sees(page, "Gold +20");
    await expectAccessible(page);
  }
  await script(gm, { dice: [20, 1, 20, 1, 20, 1, 5] });
  await press(gm, "Roll for Bo");
  await sees(gm, "For your sheets");
  expect(await card(gm, "For your sheets").innerText()).toMatch(/Gold 200\s+to\s+220.*Gold 30\s+to\s+10\s+Owes 20 gp/s);
  expect(await hero("Bo")).toMatchObject({ gold: 10, debts: [{ gp: 20 }] });
  await expectAccessible(gm);

  await press(gm, /^Undo/);
  await dock(gm).getByRole("button", { name: "Roll for Bo" }).waitFor();
  expect((await hero("Bo")).debts).toEqual([]);
});

test("a player is refused, then has the GM's leave, and rolls real dice", async () => {
  const { server, behind, hero } = await setTable({ heroes });
  const [gm, ada] = await Promise.all([openPage(server.gmUrl), joinAs(server.joinUrl, "Ada", SMALL_PHONE)]);
  const began = behind.state.view.clock;
  await tap(ada, "Real dice");
  const askLeave = async () => {
    await tap(ada, "Pastimes");
    await tap(ada, /^Research/);
    await ada.getByRole("button", { name: "Fill in: Topic", disabled: true }).waitFor();
    await ada.getByLabel("Topic").fill("<b>wells</b>");
    await ada.getByLabel("Rare books").fill("1");
    await sees(ada, /^150 gp$/);
    await expectAccessible(ada);
    await tap(ada, "Ask the GM's leave");
    await sees(ada, "Waiting for the GM");
    await sees(gm, "May Ada spend 5 days on “Research”? Topic: <b>wells</b>.");
  };
  await askLeave();
  await press(gm, "Not now");
  await sees(ada, "The GM says: not now.");
  expect([(await hero("Ada")).gold, behind.state.view.clock]).toEqual([200, began]);

  await askLeave();
  await press(gm, "Let 5 days pass");
  await rollReal(ada, /Intelligence check/, 14);
  await rollReal(ada, /Trouble/, 7);
  await sees(ada, "Intelligence check 15");
  await sees(ada, "For your sheet");
  await sees(gm, "Intelligence check 15");
  expect([(await hero("Ada")).gold, behind.state.view.clock]).toEqual([50, began + 5 * 24 * 60]);
});

test("the GM chooses what phones are offered, and one that takes no time needs no leave", async () => {
  const { server, behind, hero } = await setTable({ heroes });
  await behind.run("save-pastime", { pastime: example("twenty-one") });
  const [gm, ada] = await Promise.all([openPage(server.gmUrl, SMALL_PHONE), joinAs(server.joinUrl, "Ada")]);
  await gm.getByRole("region", { name: "Here and now" }).getByText("Twenty-one").waitFor();
  await expectAccessible(gm);
  await press(gm, "What is offered");
  await gm.getByLabel(/^Gambling/).click();
  await gm.getByLabel(/^A spree/).click();
  await gm.getByRole("checkbox", { name: /^A spree/, checked: true }).waitFor();
  await expectAccessible(gm);

  await tap(ada, "Real dice");
  await tap(ada, "Pastimes");
  await ada.getByRole("region", { name: "For a night" }).getByText("A spree").waitFor();
  expect(await ada.getByRole("button", { name: /^(Gambling|A feast)/ }).count()).toBe(0);
  await behind.run("offer", { pastime: "feast" });
  await sees(ada, "A feast");
  await expectAccessible(ada);
  await tap(ada, /^Twenty-one/);
  await sees(ada, "+1.66 gp on average");
  await tap(ada, "Begin");
  await rollReal(ada, /The hand/, 15);
  await press(dock(ada), "Another");
  await rollReal(ada, /The hand: roll 1d6/, 5);
  await press(dock(ada), "Stand");
  await rollReal(ada, /The house/, 17);
  await sees(ada, "For your sheet");
  expect((await hero("Ada")).gold).toBe(210);
});

test("a night's secret row reaches only the GM, and the night outlasts its pastime's removal", async () => {
  const { server, behind } = await setTable({ heroes });
  const rows = [{ range: "1-6", text: "The ferryman is a wererat.", cover: "{hero} crosses in peace." }];
  const tables = [{ name: "Crossings", dice: "1d6", secret: true, rows }];
  const pastime = draft({ name: "The ferry", takes: "a night", steps: [{ table: "Crossings" }], tables });
  await behind.run("save-pastime", { pastime });
  const heard = [];
  const listen = (page) => page.on("websocket", (socket) => socket.on("framereceived", (it) => heard.push(it.payload)));
  const [gm, ada, screen] = await Promise.all([
    openPage(server.gmUrl),
    joinAs(server.joinUrl, "Ada", SMALL_PHONE, listen),
    openPage(behind.state.invite.screenUrl, TV, listen),
  ]);
  await tap(ada, "Pastimes");
  await tap(ada, /^The ferry/);
  await sees(ada, "Only the GM knows the odds of The ferry.");
  await tap(ada, "Close");

  await press(gm, /^The ferry/);
  await press(gm, "Begin for Ada and Bo");
  await tap(dock(ada), "Roll for Ada");
  await sees(gm, "The ferryman is a wererat.");
  for (const page of [ada, screen]) await sees(page, "Ada crosses in peace.");
  await behind.run("remove-pastime", { pastime: "test" });
  await press(gm, "Roll for Bo");
  await press(gm, "Morning");
  await sees(screen, "Day 2, 08:00");
  await press(gm, "Once more");
  await sees(gm, "No such pastime");
  expect(heard.join()).toContain("crosses in peace");
  expect(heard.join()).not.toContain("wererat");
});

test("the offline file throws a feast", async () => {
  const { page } = await openFile(LAPTOP);
  await startCampaign(page);
  await page.getByText("2 more, folded away").click();
  await press(page, /^A feast/);
  await press(page, /^A goose and a fiddler/);
  await sees(page, "25 gp each");
  await sees(page, /XP on average/);
  await press(page, "Begin for 4 heroes");
  for (const name of ["Brannoch", "Isolde", "Pip", "Wren"]) await press(page, `Roll for ${name}`);
  await press(page, "Morning");
  await sees(page, "For your sheets");
  expect((await card(page, "For your sheets").innerText()).match(/XP 0\s+to\s+[2-6]/g)).toHaveLength(4);
});

test("long names and eight heroes fit a 360 px phone, and a rival's game starts with one hero", async () => {
  const names = ["Bartholomewthebrewerofthewestmarchesandbeyond", ...Array.from("ABCDEFG", (letter) => `${letter}o`)];
  const { server, behind } = await setTable({ heroes: Object.fromEntries(names.map((name) => [name, { gold: 50 }])) });
  await behind.run("save-pastime", { pastime: { ...example("arm-wrestling"), name: "Armwrestling".repeat(4) } });
  const gm = await openPage(server.gmUrl, SMALL_PHONE);
  await sees(gm, /^Armwrestling/);
  await expectAccessible(gm);
  await press(gm, /^Armwrestling/);
  await press(card(gm, "What it takes"), "Ao");
  await sees(gm, "Won: 1 in 2");
  await dock(gm)
    .getByRole("button", { name: `Begin for ${names[0]}` })
    .waitFor();
  await expectAccessible(gm);
  await press(gm, "Table");
  await press(gm, /^Pit fighting/);
  await press(gm, "Begin for 8 heroes");
  await sees(gm, `It is ${names[0]}'s turn.`);
  await expectAccessible(gm);
});
