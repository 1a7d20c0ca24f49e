import { onTestFinished } from "vitest";
import { createClient } from "../../src/library/client.ts";
import { createHub } from "../../src/library/host.ts";

/** A hub in this process, whose clients reach it by plain calls. */
export function hubOver(options = {}) {
  const hub = createHub(options);
  onTestFinished(() => hub.close());
  const dial = (hello, page) => {
    const line = hub.connect({ send: page.receive, close: page.closed }, hello);
    return { send: (text) => line.receive(text), close: () => line.closed() };
  };
  const open = (role, key, more = {}) => {
    const client = createClient({ role, key, dial, ...more });
    onTestFinished(client.close);
    const act = (what, actOptions) => client.ask("act", { act: what, options: actOptions });
    const run = (command, input, actOptions) => act({ do: "run", command, input }, actOptions);
    return Object.assign(client, { act, run });
  };
  /** A GM with a new campaign of Ada and Bo, and `join` for a phone that takes some of them. */
  const table = async (name = "Tuesdays") => {
    const gm = open("gm", (await hub.keys()).gm);
    await gm.host({ do: "new-campaign", name, game: "5e" });
    for (const hero of ["Ada", "Bo"]) await gm.run("add", { name: hero });
    const keys = await hub.keys(name);
    const join = async (...heroes) => {
      const phone = open("player", keys.player);
      await phone.ask("view", {});
      for (const hero of heroes) await phone.host({ do: "take-hero", hero });
      return phone;
    };
    return { gm, keys, join, watch: () => open("screen", keys.screen) };
  };
  return { hub, open, table };
}
