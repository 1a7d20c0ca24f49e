// The GM's screen: the pages, with the clock and undo above them and the party beside.
import "./shell.css";
import { useSignal } from "@preact/signals";
import { Ellipsis } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Link } from "../link.ts";
import { notice, pageState, view } from "../session.ts";
import { Candle } from "../ui/candle.tsx";
import { closeDialog, openDialog } from "../ui/dialog.tsx";
import { mount } from "../ui/frame.tsx";
import { type MenuEntry, OTHER_PAGES, type Page, PLAY_PAGES, pageAt, pagesOf } from "./pages.ts";
import { PartyCard, TimeCard } from "./party.tsx";
import { useFreshEndings } from "./pastime.tsx";
import { DiscordTrouble } from "./sharing/discord.tsx";
import { TopBar } from "./top-bar.tsx";
import { Welcome } from "./welcome.tsx";

function useHash(): string {
  const hash = useSignal(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => {
      hash.value = location.hash;
      closeDialog();
      scrollTo(0, 0);
    };
    // A notice belongs to the page that is being left. One that comes with a new page, as after a restore, stays.
    const leave = ({ target }: MouseEvent): void => {
      if ((target as Element).closest("a[href^='#']")) notice.value = undefined;
    };
    const listening = new AbortController();
    addEventListener("hashchange", follow, { signal: listening.signal });
    addEventListener("click", leave, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return hash.value;
}

function Links({
  pages,
  current,
  class: name,
}: {
  pages: readonly MenuEntry[];
  current: MenuEntry;
  class: string;
}): VNode {
  const { todos = [], earlierTodos = 0, secrets = [] } = view.value.gm ?? {};
  const noted = todos.length + earlierTodos + secrets.length;
  return (
    <div class={name}>
      {pages.map(({ id, name, icon: Icon }) => (
        <a key={id} href={`#${id}`} aria-current={id === current.id ? "page" : undefined} onClick={closeDialog}>
          <Icon />
          {name}
          {id === "notes" && noted > 0 && <span class="badge">{noted}</span>}
        </a>
      ))}
    </div>
  );
}

function Neighbours({ entry, current }: { entry: MenuEntry; current: Page }): VNode {
  return (
    <nav class="neighbours" aria-label={entry.name}>
      {pagesOf(entry).map(({ id, name }) => (
        <a key={id} href={`#${id}`} aria-current={id === current.id ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

function Shell({ hostButton }: { hostButton?: VNode }): VNode {
  const { entry, page, subject } = pageAt(useHash());
  useFreshEndings();
  const { name } = view.value;
  useLayoutEffect(() => {
    document.title = `${page.name} · ${name} · Small Hours`;
  }, [page, name]);
  const more = (): void => openDialog("More", <Links pages={OTHER_PAGES} current={entry} class="menu" />);
  return (
    <div class={`shell ${page.wide ? "wide" : ""}`}>
      <nav aria-label="Pages">
        <p class="brand">
          <Candle /> Small Hours
        </p>
        <Links pages={PLAY_PAGES} current={entry} class="tabs" />
        <Links pages={OTHER_PAGES} current={entry} class="others" />
        <button type="button" class="more" aria-current={OTHER_PAGES.includes(entry)} onClick={more}>
          <Ellipsis />
          More
        </button>
      </nav>
      <TopBar hostButton={hostButton} />
      <main class="stack" key={`${name} ${page.id} ${subject}`}>
        {entry.beside && <Neighbours entry={entry} current={page} />}
        <DiscordTrouble />
        <page.screen subject={subject} />
      </main>
      {!page.wide && (
        <aside class="stack" aria-label="The party and the clock">
          <PartyCard />
          <TimeCard />
        </aside>
      )}
    </div>
  );
}

/** `hostButton` ends the top bar. */
export function GmScreen({ hostButton }: { hostButton?: VNode }): VNode {
  return pageState.value.view ? <Shell hostButton={hostButton} /> : <Welcome />;
}

/** Gives the function that takes the screen down. */
export function mountGm(link: Link, root: HTMLElement, hostButton?: VNode): () => void {
  return mount(() => <GmScreen hostButton={hostButton} />, link, root);
}
