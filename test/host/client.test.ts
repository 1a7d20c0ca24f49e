import { describe, expect, test } from "vitest";
import { hubOver } from "../support/hub.ts";

/** Ada's phone, with all that it says and hears. While `dead`, its line carries nothing, and while `mute` only news. */
async function phoneAtTable() {
  const { hub, open, table } = hubOver();
  const { gm, keys } = await table();
  const wire = { said: [], heard: [], dead: false, mute: false };
  const dial = (hello, page) => {
    const send = (text) => {
      if (wire.dead) return;
      wire.heard.push(JSON.parse(text));
      page.receive(text);
    };
    const line = hub.connect({ send, close: page.closed }, hello);
    return {
      send: (text) => wire.said.push(JSON.parse(text).name) && (wire.dead || wire.mute || line.receive(text)),
      close: () => line.closed(),
    };
  };
  const phone = open("player", keys.player, { dial });
  const [ada] = (await phone.ask("view", {})).characters;
  await phone.host({ do: "take-hero", hero: ada.id });
  phone.beat();
  return { gm, phone, wire: Object.assign(wire, { said: [], heard: [] }) };
}

function connectionAfterBeats(phone, beats) {
  return Array.from({ length: beats }, () => phone.beat() ?? phone.state.connection);
}

describe("a page's beat", () => {
  test("asks for a sign of life only when it has had no news since the last", async () => {
    const { gm, phone, wire } = await phoneAtTable();
    await gm.run("wait", { duration: "1h" });
    phone.beat();
    expect(wire.said).toEqual([]);
    expect(connectionAfterBeats(phone, 5)).toEqual(Array(5).fill("live"));
    expect(wire.said).toEqual(Array(5).fill("ping"));
  });

  test("gives a silent line up at the third", async () => {
    const { phone, wire } = await phoneAtTable();
    wire.dead = true;
    expect(connectionAfterBeats(phone, 3)).toEqual(["live", "live", "away"]);
  });

  test("is no more patient for earlier news, while a tap waits", async () => {
    const { gm, phone, wire } = await phoneAtTable();
    await gm.run("wait", { duration: "1h" });
    wire.dead = true;
    phone.ask("view", {}).catch(() => {});
    expect(connectionAfterBeats(phone, 3)).toEqual(["live", "live", "away"]);
  });

  test("gives up a line that brings news but takes no tap", async () => {
    const { gm, phone, wire } = await phoneAtTable();
    wire.mute = true;
    phone.ask("view", {}).catch(() => {});
    const connections = [];
    for (const _ of [1, 2, 3]) {
      await gm.run("wait", { duration: "1h" });
      connections.push(...connectionAfterBeats(phone, 1));
    }
    expect(connections).toEqual(["live", "live", "away"]);
  });

  test("gives a dead line up at the first after a phone wakes, whatever came before", async () => {
    const { gm, phone, wire } = await phoneAtTable();
    await gm.run("wait", { duration: "1h" });
    wire.dead = true;
    phone.wake();
    expect([wire.said, connectionAfterBeats(phone, 1)]).toEqual([["ping"], ["away"]]);
  });
});

test("a tap's new state comes with its answer, and nobody else's waits for one", async () => {
  const { gm, phone, wire } = await phoneAtTable();
  await phone.run("roll", { notation: "1d6" });
  await expect(phone.run("roll", { notation: "nonsense" })).rejects.toMatchObject({ code: "bad-dice" });
  await gm.run("wait", { duration: "1h" });
  expect(wire.heard.map(Object.keys)).toEqual([["id", "reply", "state"], ["id", "refused"], ["state"]]);
  expect(phone.state.view).toEqual(await phone.ask("view", {}));
});
