// The front page of a server for many GMs: Start, then keeping the link, then the GM's own screen.
import { render, type VNode } from "preact";
import { recall } from "../device-memory.ts";
import { GmScreen } from "../gm/mount.tsx";
import { pageState } from "../session.ts";
import { socketLink } from "../socket-link.ts";
import { mount } from "../ui/frame.tsx";
import { restoreTheme } from "../ui/theme.tsx";
import { KeepLink } from "./keep-link.tsx";
import { Start } from "./start.tsx";
import { WrongLink } from "./wrong-link.tsx";

function Screen(): VNode {
  const { account } = pageState.value;
  if (account && !account.kept) return <KeepLink link={account.link} />;
  return (
    <>
      <WrongLink />
      <GmScreen />
    </>
  );
}

function showStart(root: HTMLElement, trouble?: string): void {
  restoreTheme();
  addEventListener("hashchange", () => location.reload());
  render(<Start trouble={trouble} />, root);
}

export function mountFront(root: HTMLElement): void {
  if (!location.hash.startsWith("#key") && !recall("gm")) return void showStart(root);
  const link = socketLink("gm");
  const takeDown = mount(Screen, link, root);
  link.subscribe(({ connection, trouble }) => {
    if (connection !== "shut") return;
    takeDown();
    showStart(root, trouble);
  });
}
