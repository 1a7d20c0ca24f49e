// Players who are elsewhere: the tunnel, and a link for each of them.
import { Globe } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { heroLink } from "../../../host/access/links.ts";
import type { Invite, OnlineStatus } from "../../link.ts";
import { host, pageState, party } from "../../session.ts";
import { Button } from "../../ui/controls.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { confirmFirst } from "../../ui/dialog.tsx";
import { devices } from "./devices.tsx";

const goOnline = (): unknown => host({ do: "play-online", on: true });
const goOffline = (): unknown => host({ do: "play-online", on: false });

function confirmOffline(): void {
  const consequence = "Players who are elsewhere are cut off. Next time the address is new, and so are their links.";
  confirmFirst("Go offline?", consequence, "Go offline", goOffline);
}

function SharedLink({ name, url, here }: { name: string; url: string | undefined; here?: boolean }): VNode {
  return (
    <li class="row">
      <span class="grow clip">{name}</span>
      {here && <small class="soft">has joined</small>}
      <CopyButton small text={url} label={`Copy the link for ${name}`} />
    </li>
  );
}

export function HeroLinks({ joinUrl, screenUrl }: Invite): VNode {
  const { heroKeys = {}, view } = pageState.value;
  const heroes = view ? party() : [];
  const here = devices().flatMap(({ online, heroes }) => (online ? heroes : []));
  const lacking = heroes.some(({ id }) => !heroKeys[id]);
  useEffect(() => {
    if (lacking) void host({ do: "make-hero-keys" });
  }, [lacking]);
  return (
    <>
      <p>Send each player their own link, in private. It puts them straight at their hero, on any device.</p>
      <ul class="ruled shared-links">
        {heroes.map(({ id, name }) => (
          <SharedLink
            key={id}
            name={name}
            url={heroKeys[id] && heroLink(joinUrl, heroKeys[id])}
            here={here.includes(id)}
          />
        ))}
        <SharedLink name="Anyone else" url={joinUrl} />
        <SharedLink name="A shared screen" url={screenUrl} />
      </ul>
    </>
  );
}

function Actions({ state }: Pick<OnlineStatus, "state">): VNode {
  if (state === "off") {
    return (
      <Button icon={Globe} onClick={goOnline}>
        Play online
      </Button>
    );
  }
  if (state === "up") return <Button onClick={confirmOffline}>Go offline</Button>;
  return (
    <div class="wrap">
      {state !== "starting" && (
        <Button kind={state === "failed" ? "primary" : undefined} onClick={goOnline}>
          {state === "failed" ? "Try again" : "Start over, with new links"}
        </Button>
      )}
      <Button onClick={goOffline}>{state === "dropped" ? "Go offline" : "Cancel"}</Button>
    </div>
  );
}

export function Online({ invite }: { invite: Invite }): VNode | null {
  const section = useRef<HTMLElement>(null);
  const asked = (invite.online?.state ?? "off") !== "off";
  // The button that was pressed has gone, and the section has moved to the top.
  useEffect(() => void (asked && section.current?.focus()), [asked]);
  if (!invite.online) return null;
  const { state, text, install, said } = invite.online;
  return (
    <section ref={section} tabIndex={-1} class={`stack tight online-play ${state}`} aria-label="Play online">
      <p role="status" class={state === "off" ? "unseen" : undefined}>
        {text}
      </p>
      {install && (
        <div class="row">
          <code class="grow">{install}</code>
          <CopyButton small text={install} label="Copy the line" />
        </div>
      )}
      {said && <p class="soft">cloudflared said: {said}</p>}
      {state === "up" && <HeroLinks {...invite} />}
      <Actions state={state} />
      <small class="soft">
        {state === "off" && "For players who are elsewhere. "}The game travels through Cloudflare's network, which can
        read it, under Cloudflare's terms. It needs no account, and ends when Small Hours does.
      </small>
    </section>
  );
}
