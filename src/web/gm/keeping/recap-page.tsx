// The story as prose: to read, print, save, or paste into the group's chat.
import "./recap.css";
import { useSignal } from "@preact/signals";
import { Download, Printer } from "lucide-preact";
import type { VNode } from "preact";
import { storyForChat } from "../../../formats/chat.ts";
import type { Passage } from "../../../formats/story-text.ts";
import type { Recap } from "../../../requests/index.ts";
import { Dock } from "../../ui/acting/dock.tsx";
import { Button, Chips, Switch } from "../../ui/controls.tsx";
import { CopyForChat, CopyResult } from "../../ui/copy-button.tsx";
import { download } from "../../ui/download.ts";
import { useAnswer } from "../../ui/use-answer.ts";

const SPANS = [
  { id: "1", label: "The last evening" },
  { id: "7", label: "The last seven" },
  { id: String(Number.MAX_SAFE_INTEGER), label: "All" },
];

function Told({ passage: { text, kind, secret } }: { passage: Passage }): VNode {
  if (secret) {
    return (
      <p class="aside">
        <strong>GM only:</strong> {text}
      </p>
    );
  }
  if (kind === "heading") return <h4>{text}</h4>;
  return (
    <div class={`passage ${kind}`}>
      <p>{text}</p>
      {kind === "prose" && <CopyResult lines={[{ text }]} />}
    </div>
  );
}

function Story({ recap: { title, chapters } }: { recap: Recap }): VNode {
  return (
    <article class="card recap">
      <h2>{title}</h2>
      {chapters.length === 0 && <p class="empty">Nothing has happened yet.</p>}
      {chapters.map((chapter, index) => (
        <section key={index}>
          <header class="row">
            <div class="grow">
              <p class="eyebrow">{chapter.time}</p>
              <h3>{chapter.title}</h3>
            </div>
            <CopyForChat small chat={storyForChat([chapter])} label="Copy this chapter for chat" />
          </header>
          {chapter.passages.map((passage, place) => (
            <Told key={place} passage={passage} />
          ))}
        </section>
      ))}
    </article>
  );
}

export function RecapPage(): VNode {
  const span = useSignal("7");
  const secrets = useSignal(false);
  const evenings = Number(span.value);
  const theirs = useAnswer("recap", { players: true, evenings });
  const mine = useAnswer("recap", { evenings });
  const { reply: recap, refusal } = secrets.value ? mine : theirs;
  return (
    <>
      <h1 class="page-title">Recap</h1>
      <section class="card" aria-label="What to tell">
        <Chips label="How much" options={SPANS} chosen={[span.value]} onPick={(id) => (span.value = id)} />
        <Switch
          label="With your secrets"
          help="Off, it is the players' version. Chat always gets that one."
          on={secrets.value}
          onChange={(on) => (secrets.value = on)}
        />
        <div class="wrap">
          <CopyForChat chat={theirs.reply?.chat} label="Copy it all for chat" />
          <Button
            icon={Download}
            disabled={!recap}
            onClick={() => recap && download({ ...recap, text: recap.markdown })}
          >
            Markdown
          </Button>
          <Button icon={Printer} disabled={!recap} onClick={() => print()}>
            Print
          </Button>
        </div>
        {recap?.earlier && <p class="soft">Earlier evenings are left out.</p>}
        {refusal && <p role="alert">{refusal}</p>}
      </section>
      {recap && <Story recap={recap} />}
      <Dock />
    </>
  );
}
