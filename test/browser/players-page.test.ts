// What reaches a player's browser.
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { PHONE, sees } from "../support/browser.ts";
import { joinAs, rollReal, setTable, tap } from "./gathering.ts";

/** Every file and message that a phone is sent through one dungeon night with this secret event. */
async function recordNight(event, secrets) {
  const { server, behind } = await setTable({ heroes: { Ada: { hp: "3/20" } } });
  const [files, messages] = [[], []];
  const ada = await joinAs(server.joinUrl, "Ada", PHONE, (page) => {
    page.on("response", (response) =>
      files.push(response.text().then((text) => [new URL(response.url()).pathname, text])),
    );
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => messages.push(payload)));
  });
  await tap(ada, "Real dice");
  await behind.until(({ realDice }) => realDice.length === 1);
  await behind.host({ do: "real-dice", who: ["gm"], on: true });
  for (const [command, input] of secrets) await behind.run(command, input);
  await behind.run("sleep");
  await rollReal(ada, /Sleep/, 90);
  await sees(ada, "The party sleeps");
  await behind.run("sleep-event", { hero: "Ada" });
  await behind.act({ do: "answer", value: event }, { realDice: false });
  await behind.run("sleep-morning");
  await sees(ada, "Ada regains");
  await tap(ada, "Sheet");
  await sees(ada, "Roll a check");
  await ada.getByRole("button", { name: "Correct a sheet" }).waitFor();
  return {
    truth: behind.state.view.gm.secrets.at(-1).title,
    files: Object.fromEntries(await Promise.all(files)),
    // The answers to heartbeats come by the wall clock, and say nothing.
    messages: messages.filter((text) => text !== '{"id":0}'),
  };
}

test("two nights that differ only in secrets send a phone the same bytes, in a page of at most 60 kB", async () => {
  const [one, other] = await Promise.all([
    recordNight(10, []),
    recordNight(11, [
      ["todo", { text: "The innkeeper is a ghoul" }],
      ["npc", { name: "Old Marl" }],
    ]),
  ]);
  expect([one.truth, other.truth]).toEqual(["Revelation", "False revelation"]);
  expect(other.messages.join()).toContain("Ada regains");
  expect(other.messages).toEqual(one.messages);

  const code = ({ files }) =>
    Object.entries(files)
      .filter(([path]) => !/\.(woff2|svg)$/.test(path))
      .sort();
  expect(code(other)).toEqual(code(one));
  expect(code(one).join()).not.toMatch(/revelation/i);
  expect(code(one).reduce((sum, [, text]) => sum + gzipSync(text).length, 0)).toBeLessThanOrEqual(60_000);
});
