// The whole app in one page: the GM's screen or, with `?screen=CAMPAIGN`, the shared screen.
import { render } from "preact";
import { GM } from "../../kernel/index.ts";
import { IndexedDbShelf } from "../../storage/indexeddb-shelf.ts";
import { recall, remember } from "../device-memory.ts";
import { mountGm } from "../gm/mount.tsx";
import { mountScreen } from "../screen/mount.tsx";
import { Alarm } from "./alarm.tsx";
import { askToKeep, risk, watchEviction } from "./eviction.ts";
import { LocalHost } from "./local-host.ts";
import { localLink } from "./local-link.ts";
import { Reminder } from "./reminder.tsx";
import { HostButtons } from "./safekeeping.tsx";
import { keepSiteOffline } from "./updates.ts";

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

function openForGm(): void {
  const link = localLink(new LocalHost(new IndexedDbShelf(), GM, recall("campaign")));
  watchEviction();
  let shown: string | undefined;
  link.subscribe(({ view }) => {
    if (!view || view.name === shown) return;
    shown = view.name;
    remember("campaign", shown);
    askToKeep();
  });
  addEventListener("beforeunload", (leaving) => {
    const { stored, changed } = link.keeping.value;
    if (changed && (!stored || risk.value === "weekly")) leaving.preventDefault();
  });
  mountGm(link, element("app"), <HostButtons keeping={link.keeping} />);
  render(
    <>
      <Alarm link={link} />
      <Reminder link={link} />
    </>,
    element("alarm"),
  );
}

const watched = new URLSearchParams(location.search).get("screen");
if (watched === null) openForGm();
else mountScreen(localLink(new LocalHost(new IndexedDbShelf(), { role: "screen" }, watched)), element("app"));

// Where it fails, the site still works while it is online, and the page says that it is not ready for offline use.
keepSiteOffline().catch(() => {});
