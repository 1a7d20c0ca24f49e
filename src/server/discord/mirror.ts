// Brings a channel into line with the public log, one request at a time. There is no queue to lose: what to do next
// is always worked out from the log and from the notes of what Discord has confirmed.
import { createHash } from "node:crypto";
import type { Campaign } from "../../campaign/index.ts";
import type { Channel } from "./channel.ts";
import { isNew, type PostingProgress, progressAt, SCREEN } from "./progress.ts";
import { messagesOf } from "./scene-text.ts";
import { Setback } from "./setback.ts";

const PROGRESS_NOTE = "discord/progress";

/** One that Discord blocked has no id. */
interface Message {
  readonly id?: string;
  readonly digest: string;
}

/** The note of what the channel shows for one number in the log. */
interface Post {
  readonly run: string;
  readonly scene: string;
  readonly messages: readonly Message[];
}

function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 16);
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

  /** Makes at most one request, and notes its result. */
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
    const note = (now: readonly Message[]): Promise<void> =>
      this.#notePost(number, { run, scene: entry.id, messages: now });
    const at = texts.findIndex((text, index) => digestOf(text) !== messages[index]?.digest);
    const [text, old] = [texts[at], messages[at]];
    if (text === undefined) {
      if (posted && messages.length > texts.length) return this.#removeOne(channel, number, posted);
      return this.#noteProgress({ matched: number });
    }
    const digest = digestOf(text);
    if (old) {
      if (old.id) await (await channel()).edit(old.id, text).catch((error) => this.#passOver(error));
      return note(messages.with(at, { id: old.id, digest }));
    }
    // A message can only go at the channel's end, so later scenes come down and are posted again after it.
    if (highest > number) return this.#takeBackLast(channel);
    if (highest < number) return this.#noteProgress({ highest: number });
    const id = await (await channel()).post(text).catch((error) => this.#passOver(error));
    return note([...messages, { id, digest }]);
  }

  async #takeBackLast(channel: () => Promise<Channel>): Promise<void> {
    const { highest, matched } = this.progress;
    if (highest <= matched) return;
    const post = await this.#postAt(highest);
    return post ? this.#removeOne(channel, highest, post) : this.#noteProgress({ highest: highest - 1 });
  }

  async #removeOne(channel: () => Promise<Channel>, number: number, post: Post): Promise<void> {
    const id = post.messages.at(-1)?.id;
    if (id) await (await channel()).remove(id).catch((error) => this.#passOver(error));
    await this.#notePost(number, { ...post, messages: post.messages.slice(0, -1) });
  }

  /** One message's fate does not hold up those after it. */
  #passOver(error: unknown): undefined {
    if (!(error instanceof Setback) || (error.kind !== "gone" && error.kind !== "blocked")) throw error;
    if (error.kind === "blocked") this.blocked++;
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
