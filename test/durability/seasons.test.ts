// A campaign that is killed or runs out of disk again and again ends as one that nothing disturbed.
// SMALLHOURS_KILLS=60 makes this a long soak.
import { setTimeout as pause } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { seededRandom } from "../../src/dice/index.ts";
import { askOf } from "../../src/requests/index.ts";
import { messagesOf } from "../../src/server/discord/scene-text.ts";
import { BIN } from "../support/command-line.ts";
import { gistOf, rehearse, servedTable, WAYS_TO_SERVE } from "../support/seasons.ts";

const KILLS = Number(process.env.SMALLHOURS_KILLS ?? 4);
const timeout = 60_000 + KILLS * 5000;
const die = seededRandom(8);

const send = (gm, { act, options }) => gm.ask("act", { act, options: { ...options, token: `gm:${options.seed}` } });
const shownTo = async (gm) => gistOf(await gm.ask("view"));
/** The later copy of a message may have been added to. */
const withoutRepeats = (messages) =>
  messages.filter((message, at) => !`${messages[at + 1]}\n`.startsWith(`${message}\n`));
const repeatsIn = (messages) => messages.length - withoutRepeats(messages).length;
const linesIn = (messages) => withoutRepeats(withoutRepeats(messages).flatMap((message) => message.split("\n")));

/** Among many GMs, a busy one is moved to a side process. Like a page, this then comes back and asks again. */
async function patient(comeBack) {
  let page = await comeBack();
  const ask = (...request) =>
    page.ask(...request).catch(async (error) => {
      if (error.code !== "closed") throw error;
      page = await comeBack();
      return page.ask(...request);
    });
  return { ask, once: { ask: (...request) => page.ask(...request) } };
}

/** Discord may have taken one message unconfirmed at each upset, and no more. */
async function expectSameEnd(gm, discord, table, upsets) {
  const ask = askOf(table.campaign, table.viewer());
  for (const [name, args] of Object.entries({
    town: {},
    people: { count: 200 },
    recap: {},
    "export-pastime": { pastime: "heist" },
  }))
    expect(await gm.ask(name, args), name).toEqual(JSON.parse(JSON.stringify(await ask(name, args))));
  expect(await shownTo(gm)).toEqual(gistOf(table.view()));
  const story = (await table.campaign.log({ role: "screen" }, 1e6)).slice(2).flatMap(messagesOf);
  await vi.waitFor(() => expect(linesIn(discord.channel())).toEqual(linesIn(story)), timeout / 2);
  expect(repeatsIn(discord.channel()) - repeatsIn(story)).toBeLessThanOrEqual(upsets);
}

describe.each(WAYS_TO_SERVE)("%s", (way) => {
  test("killed in the middle of an act, has all of it or none, and counts it once", { timeout }, async () => {
    const { table, steps } = await rehearse(Math.ceil(KILLS / 6));
    const { server, discord, comeBack } = await servedTable(way);
    const doomed = new Set([steps.findIndex(({ act }) => act.command === "pass-time" && !act.input.step)]);
    while (doomed.size < KILLS) doomed.add(die(steps.length - 1));
    let gm = await patient(comeBack);
    for (const [index, step] of steps.entries()) {
      if (doomed.has(index)) {
        const sent = send(gm.once, step).catch((error) => void expect(error.code).toBe("closed"));
        await pause(die(25));
        await server.stop("SIGKILL");
        const acknowledged = await sent;
        await server.start();
        gm = await patient(comeBack);
        expect(acknowledged ? [step.left] : [steps[index - 1].left, step.left]).toContainEqual(await shownTo(gm));
      }
      await send(gm, step);
      expect(await shownTo(gm)).toEqual(step.left);
    }
    await expectSameEnd(gm, discord, table, KILLS);
    expect(server.stderr).toBe("");
  });

  test.skipIf(process.platform === "win32")("out of disk, refuses an act whole", { timeout }, async () => {
    const fills = Math.ceil(KILLS / 2);
    const { table, steps } = await rehearse(Math.ceil(fills / 2));
    const command = ["sh", "-c", 'ulimit -f $0; exec "$@"', "unlimited", process.execPath, BIN];
    const { server, discord, comeBack } = await servedTable(way, command);
    /** No file may grow past this many 512-byte blocks. */
    const restartWith = async (blocks) => {
      await server.stop();
      command[3] = String(blocks);
      await server.start();
      return patient(comeBack);
    };
    let [next, refusals] = [0, 0];
    for (; refusals < fills && next < steps.length; refusals++) {
      const gm = await restartWith(150 + die(100));
      const playOn = async () => {
        for (; next < steps.length; next++) await send(gm, steps[next]);
      };
      await expect(playOn()).rejects.toMatchObject({ code: "storage" });
      expect(await shownTo(gm)).toEqual(steps[next - 1].left);
    }
    const gm = await restartWith("unlimited");
    expect(await shownTo(gm)).toEqual(steps[next - 1].left);
    for (const step of steps.slice(next)) await send(gm, step);
    await expectSameEnd(gm, discord, table, refusals);
  });
});
