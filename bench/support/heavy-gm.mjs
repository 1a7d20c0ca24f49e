// One GM's browser, doing the heaviest things that a page can. It is a process of its own, at low priority, since its
// work would be on another machine. Sent a link and the name of a job, it answers when that is done.
import { WebSocket } from "ws";
import { createClient } from "../../dist/library/client.js";

const ROWS = 100_000;

function clientAt(link) {
  const { host, hash } = new URL(link);
  return createClient({
    role: "gm",
    key: hash.slice("#key=".length),
    dial({ protocol, key, device }, receiver) {
      const socket = new WebSocket(`ws://${host}/socket/gm`, [protocol, key, device]);
      socket.on("message", (data) => receiver.receive(String(data)));
      socket.on("close", () => receiver.closed()).on("error", () => {});
      return { send: (text) => socket.send(text), close: () => socket.close() };
    },
  });
}

const rows = Array.from({ length: ROWS }, (_, index) => `${index + 1},The miller says that thing ${index} is cursed`);
let backup;

/** Each gives the characters that it sent. */
const JOBS = {
  async import(gm) {
    const text = `d${ROWS},Rumour\n${rows.join("\n")}`;
    await gm.host({ do: "new-campaign", name: "Heavy", game: "5e" });
    const { heroes, tables } = await gm.ask("preview-import", { text, fileName: "Rumours.csv" });
    await gm.ask("act", { act: { do: "run", command: "import", input: { heroes, tables } } });
    backup = (await gm.ask("backup", {})).text;
    return text.length;
  },
  async restore(gm) {
    await gm.host({ do: "restore", backup });
    if (!(await gm.ask("tables", {})).some(({ rowCount }) => rowCount === ROWS)) throw new Error("Rows were lost.");
    return backup.length;
  },
};

process.on("message", async ({ job, link }) => {
  const gm = clientAt(link);
  process.send(await JOBS[job](gm));
  gm.close();
});
process.send("ready");
