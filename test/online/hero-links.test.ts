import { expect, test, vi } from "vitest";
import { hubOver } from "../support/hub.ts";

/** Ada is on a phone, and Bo is free. */
async function table() {
  const { gm, join, watch, keys } = await hubOver().table();
  const [ada, bo] = gm.state.view.characters.map(({ id }) => id);
  const phone = await join(ada);
  await gm.host({ do: "make-hero-keys" });
  /** What a new device holds after opening a link with this key. */
  const open = async (key) => {
    const device = await join();
    await device.host({ do: "return-to-hero", key });
    return device.state.view.viewer.heroes;
  };
  return { gm, join, watch, keys, phone, open, ada, bo, links: gm.state.heroKeys };
}

test("a hero's link moves them to each device that opens it, with no tap of the GM's, and the last is told", async () => {
  const { gm, phone, open, ada, bo, links } = await table();
  expect([await open(links[ada]), await open(links[bo]), await open(links[ada])]).toEqual([[ada], [bo], [ada]]);
  expect(phone.state).toMatchObject({ view: { viewer: { heroes: [] } }, news: [{ hero: ada, what: "moved" }] });
  expect(gm.state.devices.flatMap(({ heroes, wants }) => [...heroes, ...wants]).sort()).toEqual([ada, bo]);
  await gm.host({ do: "make-hero-keys" });
  expect(gm.state.heroKeys).toEqual(links);
});

test("the keys are the GM's alone, and in no backup", async () => {
  const { gm, phone, watch, links } = await table();
  const screen = watch();
  await screen.ask("view", {});
  const others = JSON.stringify([phone.state, screen.state, await gm.ask("backup", {})]);
  expect(Object.values(links).map((key) => others.includes(key))).toEqual([false, false]);
  await expect(screen.host({ do: "return-to-hero", key: Object.values(links)[0] })).rejects.toThrow("Only the GM");
});

test.each(["", "wrong", "undefined"])("the key %j takes nobody, and says what to do", async (key) => {
  const { gm, phone, open, ada } = await table();
  await gm.run("add", { name: "Cy" });
  await expect(open(key)).rejects.toThrow("Tap yours, or ask the GM for a new link.");
  expect(phone.state.view.viewer.heroes).toEqual([ada]);
});

test.each([
  ["frees the hero", ({ ada }) => ({ do: "give-hero", hero: ada })],
  ["hands them over", ({ ada, gm }) => ({ do: "give-hero", hero: ada, device: gm.state.devices[1].id })],
  ["removes their device", ({ gm }) => ({ do: "remove-device", device: gm.state.devices[0].id })],
])("when the GM %s, that link alone is replaced", async (_, request) => {
  const it = await table();
  const { gm, open, ada, bo, links } = it;
  await it.join();
  await gm.host(request(it));
  await expect(open(links[ada])).rejects.toThrow("no longer leads to a hero");
  expect([await open(gm.state.heroKeys[ada]), await open(links[bo])]).toEqual([[ada], [bo]]);
});

test("refusing another device leaves the link as it is, and replacing the players' link voids them all", async () => {
  const { gm, join, open, ada, links } = await table();
  await join(ada);
  await gm.host({ do: "give-hero", hero: ada, device: gm.state.devices[0].id });
  expect(await open(links[ada])).toEqual([ada]);
  await gm.host({ do: "replace-key", key: "players" });
  await vi.waitFor(() => expect(gm.state.heroKeys).toEqual({}));
});
