import { expect, test } from "vitest";
import { openPage, PHONE, press, sees } from "../support/browser.ts";
import { joinAs, setTable, tap } from "./gathering.ts";

const IPHONE = { ...PHONE, userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile Safari/604.1" };

test("phones of one kind are told apart, and a lost one is replaced in two taps", async () => {
  const { server } = await setTable();
  const gm = await openPage(server.gmUrl);
  await joinAs(server.joinUrl, "Ada", IPHONE);
  await (await joinAs(server.joinUrl, "Bo", IPHONE)).close();
  const askFor = async (hero) => {
    const phone = await openPage(server.joinUrl, IPHONE);
    await tap(phone, new RegExp(`^${hero} On another phone`));
    await sees(phone, "Waiting for the GM");
    return phone;
  };
  const spare = await askFor("Bo");
  await press(gm, "A player is asking");
  await sees(gm, "A new iPhone asks to play Bo. Bo's iPhone is away.");
  await askFor("Ada");
  await sees(gm, "New iPhone 2 asks to play Ada. Ada's iPhone is still here.");
  await press(gm.locator("dialog .card", { hasText: "play Ada" }), "Refuse");
  await gm.getByText("asks to play Ada").waitFor({ state: "detached" });
  await press(gm, "Hand over");
  await spare.getByRole("region", { name: "Bo" }).waitFor();
  await gm.getByRole("dialog").waitFor({ state: "detached" });

  await press(gm, "Invite");
  await sees(gm, "Bo's iPhone here");
  expect(await gm.locator("dialog .ruled p").allInnerTexts()).toEqual([
    "Ada's iPhone here",
    "Bo's iPhone here",
    "A new iPhone here",
  ]);
});

test("a GM whose players' phones are known, but cannot get in, is told so", async () => {
  const { server, behind } = await setTable({ args: ["--host", "127.0.0.1"] });
  await behind.host({ do: "choose-address", host: "127.0.0.1" });
  const gm = await openPage(server.gmUrl);
  const ada = await joinAs(server.joinUrl, "Ada");
  await gm.getByRole("button", { name: "Invite" }).waitFor();
  await ada.close();
  await press(gm, "Phones are shut out");
  await sees(gm, "Let phones join");
});

test("the GM's own link and Invite name their campaign, whichever is the current one", async () => {
  const { behind } = await setTable();
  await behind.host({ do: "new-campaign", name: "Ash & Ember #2", game: "5e" });
  await behind.run("add", { name: "Zed" });
  const { gmUrl } = behind.state.invite;
  await behind.host({ do: "use-campaign", name: "Tuesdays" });
  const gm = await openPage(gmUrl);
  await sees(gm, "Zed");
  await gm.reload();
  await press(gm, "Invite");
  await sees(gm, "For Ash & Ember #2");
  await gm.getByText("Run the game from your own phone").click();
  await sees(gm, "This opens Ash & Ember #2.");
  expect(gm.url()).not.toContain("key=");
});

test("a phone is told that it was refused, and that its hero was handed over while it was away", async () => {
  const { server, behind } = await setTable();
  const hero = behind.hero("Ada").id;
  const first = await joinAs(server.joinUrl, "Ada");
  const second = await joinAs(server.joinUrl, "Bo");
  const asker = await openPage(server.joinUrl, PHONE);
  await tap(asker, /^Ada On another phone/);
  await behind.until(({ devices }) => devices[2].wants.length > 0);
  const [holder, other] = behind.state.devices.map(({ id }) => id);
  await behind.host({ do: "give-hero", hero, device: holder });
  await sees(asker, "The GM did not give you Ada.");
  await first.goto("about:blank");
  await behind.host({ do: "give-hero", hero, device: other });
  await first.goto(server.joinUrl);
  await sees(first, "The GM has handed Ada to another phone.");
  await behind.host({ do: "give-hero", hero });
  await sees(second, "The GM has freed Ada");
  await tap(second, "OK");
  await second.getByText("The GM has freed Ada").waitFor({ state: "detached" });
});

test("an old link does not make a phone forget its good one", async () => {
  const { server, behind } = await setTable();
  await behind.host({ do: "replace-key", key: "players" });
  const phone = await joinAs(behind.state.invite.joinUrl, "Ada");
  await phone.goto(server.joinUrl);
  await sees(phone, "That link is out of date, so you are back at Tuesdays.");
  await phone.reload();
  await phone.getByRole("region", { name: "Ada" }).waitFor();
});

test("undoing a hero's removal returns them to their phone", async () => {
  const { server, behind } = await setTable();
  const phone = await joinAs(server.joinUrl, "Ada");
  await behind.run("remove", { hero: "Ada" });
  await sees(phone, "Who are you?");
  await behind.act({ do: "undo" });
  await phone.getByRole("region", { name: "Ada" }).waitFor();
});
