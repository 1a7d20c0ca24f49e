import { describe, expect, test, vi } from "vitest";
import { memoryShelf } from "../../src/campaign/index.ts";
import { PROTOCOL } from "../../src/host/protocol.ts";
import { hubOver } from "../support/hub.ts";

function keyStore(text = undefined) {
  const store = { text, read: () => store.text, write: (saved) => Object.assign(store, { text: saved }) };
  return store;
}

describe("a hub behind another transport", () => {
  test("sends a bad hello nothing but a farewell, and answers nothing after it", async () => {
    const { hub, table } = hubOver();
    const { keys } = await table();
    const good = { protocol: PROTOCOL, role: "player", key: keys.player, device: "0123456789abcdef" };
    const faults = [
      { role: "gm" },
      { role: "x" },
      { key: "" },
      { key: [keys.player] },
      { device: "" },
      { protocol: "0" },
    ];
    for (const hello of [null, "x", {}, ...faults.map((fault) => ({ ...good, ...fault }))]) {
      const heard = [];
      const transport = {
        send: (text) => heard.push(...Object.keys(JSON.parse(text))),
        close: () => heard.push("end"),
      };
      hub.connect(transport, hello).receive('{"id":1,"name":"view","args":{}}');
      await new Promise((resume) => setTimeout(resume, 5));
      expect(heard, JSON.stringify(hello)).toEqual(["farewell", "end"]);
    }
  });

  test("keeps its keys and who holds whom, given somewhere to keep them", async () => {
    const kept = { shelf: memoryShelf(), keys: keyStore() };
    const first = hubOver(kept);
    const { keys } = await first.table();
    const device = "0123456789abcdef";
    await first.open("player", keys.player, { device }).host({ do: "take-hero", hero: "Bo" });
    await first.hub.close();
    const { viewer, characters } = await hubOver(kept).open("player", keys.player, { device }).ask("view", {});
    expect(viewer.heroes).toEqual([characters[1].id]);
  });

  test("honours keys that were saved before campaigns had ids", async () => {
    const shelf = memoryShelf();
    await hubOver({ shelf }).table();
    const [gm, player, screen, spare] = [..."gpsx"].map((mark) => mark.repeat(22));
    const old = { gm, spare: { player: spare, screen: spare }, campaigns: [{ name: "Tuesdays", player, screen }] };
    expect(await hubOver({ shelf, keys: keyStore(JSON.stringify(old)) }).hub.keys()).toEqual({ gm, player, screen });
  });
});

describe("a phone that loses a hero", () => {
  test("is told why until it has read it, and is not told of what it did itself", async () => {
    const { gm, join } = await hubOver().table();
    const hero = gm.state.view.characters[0].id;
    const [first, second] = [await join("Ada"), await join("Ada")];
    const [holder, asker] = gm.state.devices.map(({ id }) => id);
    const news = () => [first, second].map(({ state }) => state.news.map(({ what }) => what).join());
    await gm.host({ do: "give-hero", hero, device: holder });
    expect(news()).toEqual(["", "refused"]);
    await second.host({ do: "take-hero", hero });
    await gm.host({ do: "give-hero", hero, device: asker });
    expect(news()).toEqual(["handed-over", ""]);
    await gm.host({ do: "give-hero", hero });
    await first.host({ do: "read-news" });
    expect(news()).toEqual(["", "freed"]);
    await first.host({ do: "take-hero", hero });
    await first.host({ do: "leave-hero", hero });
    second.close();
    await vi.waitUntil(() => gm.state.devices.length === 1);
    expect(first.state.news).toEqual([]);
  });

  test("has them again when their removal is undone", async () => {
    const { gm, join } = await hubOver().table();
    const [phone, other] = [await join("Ada"), await join()];
    const held = () => [
      phone.state.view.viewer.heroes,
      other.state.taken,
      gm.state.devices.flatMap(({ heroes }) => heroes),
    ];
    const before = held();
    await gm.run("remove", { hero: "Ada" });
    expect(held()).toEqual([[], [], []]);
    await gm.act({ do: "undo" });
    expect([before.flat().length, held()]).toEqual([3, before]);
  });
});
