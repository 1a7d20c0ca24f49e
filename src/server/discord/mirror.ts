// Brings a channel into line with the public log, one request at a time. There is no queue to lose: what to do next
// is always worked out from the log and from the notes of what Discord has confirmed.
import { createHash } from "node:crypto";
import type { Campaign } from "../../campaign/index.ts";
import { LONGEST_MESSAGE } from "../../formats/chat.ts";
import type { Channel } from "./channel.ts";
import { isNew, type PostingProgress, progressAt, SCREEN } from "./progress.ts";
import { messagesOf, topicOf } from "./scene-text.ts";
import { Setback } from "./setback.ts";

const PROGRESS_NOTE = "discord/progress";

/** One that Discord blocked has no id. */
interface Message {
  readonly id?: string;
  readonly digest: string;
}

/** A message of bookkeeping, which the next scene may add to. */
interface List {
  readonly topic: string;
  readonly text: string;
  /** What it said before this scene was added. */
  readonly before?: string;
}

/** The note of what the channel shows for one number in the log. */
interface Post {
  readonly run: string;
  readonly scene: string;
  readonly messages: readonly Message[];
  readonly list?: List;
}

function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 16);
}

/** What became of one message. Any other trouble is thrown on. */
function fateOf(error: unknown): "gone" | "blocked" {
  if (error instanceof Setback && (error.kind === "gone" || error.kind === "blocked")) return error.kind;
  throw error;
}

export class Mirror {
  readonly #campaign: Campaign;
  /** What the disk would not take. Nothing more is sent until it has. */
  readonly #unsaved = new Map<string, string>();
  progress: PostingProgress;
  /** How many messages Discord's filters have kept out. */
  blocked = 0;

  private constructor(campaign: Campaign, progress: PostingProgress) {
    this.#campaign = campaign;
    this.progress = progress;
  }

  static async open(campaign: Campaign, start: PostingProgress): Promise<Mirror> {
    const saved: PostingProgress | null = JSON.parse((await campaign.store.note(PROGRESS_NOTE)) ?? "null");
    return new Mirror(campaign, saved?.run === start.run ? saved : start);
  }

  /** Makes at most one change to the channel, and notes its result. */
  async step(channel: () => Promise<Channel>): Promise<void> {
    await this.#flush();
    this.progress = progressAt(this.#campaign.head, this.progress);
    const { run, matched, highest } = this.progress;
    const number = matched + 1;
    const [entry] = number > this.#campaign.head.tip.told ? [] : await this.#campaign.log(SCREEN, 1, number + 1);
    const posted = await this.#postAt(number);
    if (!entry || (posted && posted.scene !== entry.id)) return this.#takeBackLast(channel);

    const texts = isNew(entry.id, this.progress) ? messagesOf(entry) : [];
    const { messages = [] } = posted ?? {};
    const note = (now: readonly Message[], list?: List): Promise<void> =>
      this.#notePost(number, { run, scene: entry.id, messages: now, list });
    const at = texts.findIndex((text, index) => digestOf(text) !== messages[index]?.digest);
    const [text, old] = [texts[at], messages[at]];
    if (text === undefined) {
      if (posted && messages.length > texts.length) return this.#removeOne(channel, number, posted);
      return this.#noteProgress({ matched: number });
    }
    if (posted?.list) return this.#takeBackLast(channel);
    const digest = digestOf(text);
    if (old) {
      if (old.id) await (await channel()).edit(old.id, text).catch((error) => this.#passOver(error));
      return note(messages.with(at, { id: old.id, digest }));
    }
    // A message can only go at the channel's end, so later scenes come down and are posted again after it.
    if (highest > number) return this.#takeBackLast(channel);
    if (highest < number) return this.#noteProgress({ highest: number });
    const topic = texts.length === 1 ? topicOf(entry) : undefined;
    const added = topic && (await this.#addToList(channel, number - 1, topic, text));
    if (added) return note([{ id: added.id, digest }], added.list);
    const id = await (await channel()).post(text).catch((error) => this.#passOver(error));
    return note([...messages, { id, digest }], topic ? { topic, text } : undefined);
  }

  /** Gives nothing unless that scene's message is a list on this topic, is still there, and takes the addition. */
  async #addToList(
    channel: () => Promise<Channel>,
    number: number,
    topic: string,
    addition: string,
  ): Promise<{ id: string; list: List } | undefined> {
    const { list, messages } = (await this.#postAt(number)) ?? {};
    const [id, text] = [messages?.[0]?.id, `${list?.text}\n${addition}`];
    if (!id || list?.topic !== topic || text.length > LONGEST_MESSAGE) return undefined;
    return (await channel()).edit(id, text).then(
      () => ({ id, list: { topic, text, before: list.text } }),
      (error) => void fateOf(error),
    );
  }

  async #takeBackLast(channel: () => Promise<Channel>): Promise<void> {
    const { highest, matched } = this.progress;
    if (highest <= matched) return;
    const post = await this.#postAt(highest);
    return post ? this.#removeOne(channel, highest, post) : this.#noteProgress({ highest: highest - 1 });
  }

  async #removeOne(channel: () => Promise<Channel>, number: number, post: Post): Promise<void> {
    const id = post.messages.at(-1)?.id;
    const before = post.list?.before;
    if (id) {
      const posting = await channel();
      await (before ? posting.edit(id, before) : posting.remove(id)).catch((error) => this.#passOver(error));
    }
    await this.#notePost(number, { ...post, messages: post.messages.slice(0, -1) });
  }

  /** One message's fate does not hold up those after it. */
  #passOver(error: unknown): undefined {
    if (fateOf(error) === "blocked") this.blocked++;
  }

  async #postAt(number: number): Promise<Post | undefined> {
    const post: Post | null = JSON.parse((await this.#campaign.store.note(`discord/${number}`)) ?? "null");
    return post?.run === this.progress.run && post.messages.length > 0 ? post : undefined;
  }

  #notePost(number: number, post: Post): Promise<void> {
    this.#unsaved.set(`discord/${number}`, JSON.stringify(post));
    return this.#flush();
  }

  #noteProgress(change: Partial<PostingProgress>): Promise<void> {
    this.progress = { ...this.progress, ...change };
    this.#unsaved.set(PROGRESS_NOTE, JSON.stringify(this.progress));
    return this.#flush();
  }

  async #flush(): Promise<void> {
    for (const [key, text] of this.#unsaved) {
      await this.#campaign.store.setNote(key, text);
      this.#unsaved.delete(key);
    }
  }
}
