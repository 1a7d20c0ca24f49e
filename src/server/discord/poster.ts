// When to post and when to wait, and what the GM is told of it.
import { setTimeout as pause } from "node:timers/promises";
import { type Campaign, Unconfirmed } from "../../campaign/index.ts";
import { Refusal } from "../../dice/index.ts";
import { chatLines } from "../../formats/chat.ts";
import { type Note, openNote } from "../../host/note.ts";
import type { DiscordStatus } from "../../host/page-state.ts";
import { reportFault } from "../../host/platform.ts";
import type { Poster, PosterHost } from "../../host/poster.ts";
import { Allowance } from "../../host/quotas/allowance.ts";
import { counted } from "../../kernel/index.ts";
import type { ApiOptions, Channel } from "./channel.ts";
import { Mirror } from "./mirror.ts";
import { type PostingProgress, progressFromNow, scenesLeft } from "./progress.ts";
import { Setback } from "./setback.ts";
import { readWebhook, type Webhook } from "./webhook.ts";

const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [250, 30_000];
/** A shorter wait for a rate limit is the usual pace, and not worth the GM's notice. */
const USUAL_WAIT_MS = 3000;
/** How long closing waits for the answer to a request that is on its way. */
const GRACE_MS = 3000;
/** Discord shuts out a machine that sends too many bad webhooks, and other campaigns may share this one. */
const TRIES = { burst: 10, perSecond: 0.1 };

interface Setting {
  readonly webhook: Webhook;
  readonly start: PostingProgress;
  /** Why nothing is sent until the GM does something. */
  readonly stopped?: string;
}

interface PosterParts {
  readonly campaign: Campaign;
  readonly apiOptions: ApiOptions;
  readonly host: PosterHost | undefined;
  /** Notes, outside the campaign, whether it has a webhook. */
  list(on: boolean): void;
}

function setbackOf(error: unknown): Setback {
  if (error instanceof Setback) return error;
  if (error instanceof Refusal || error instanceof Unconfirmed) return new Setback("passing", error.message);
  reportFault(error);
  return new Setback("passing", "Small Hours met a fault of its own.");
}

export class DiscordPoster implements Poster {
  readonly #parts: PosterParts;
  readonly #setting: Note<Setting | null>;
  readonly #tries = new Allowance(TRIES);
  #mirror: Mirror | undefined;
  #running: Promise<void> | undefined;
  #resting: AbortController | undefined;
  #delay: string | undefined;
  #test: DiscordStatus["test"];
  #closed = false;

  private constructor(parts: PosterParts, setting: Note<Setting | null>) {
    this.#parts = parts;
    this.#setting = setting;
    parts.campaign.subscribe(() => this.#wake());
  }

  static async open(parts: PosterParts): Promise<Poster> {
    const poster = new DiscordPoster(parts, await openNote<Setting | null>(parts.campaign.store, "discord", null));
    await poster.#follow();
    return poster;
  }

  get status(): DiscordStatus {
    const setting = this.#setting.value;
    if (!setting) return { state: "off", text: "Nothing is posted to Discord." };
    const left = this.#left;
    const reason = setting.stopped ?? (left ? this.#delay : undefined);
    const test = this.#test && this.#test.text === reason ? { ...this.#test, repeats: true } : this.#test;
    const waiting = `${counted(left, "scene is", "scenes are")} waiting`;
    if (setting.stopped) return { state: "stopped", text: setting.stopped + (left ? ` ${waiting}.` : ""), test };
    if (left && this.#delay) return { state: "behind", text: `${this.#delay} ${waiting}, and none is lost.`, test };
    if (left && !this.#parts.host) return { state: "behind", text: `${waiting} for the server to run.`, test };
    const blocked = this.#mirror?.blocked ? ` Its filters blocked ${counted(this.#mirror.blocked, "message")}.` : "";
    return { state: "on", text: `What the shared screen is told is posted to Discord.${blocked}`, test };
  }

  /** A webhook that replaces another takes up where that one left off. */
  async use(pasted: string | undefined): Promise<void> {
    const webhook = pasted === undefined ? undefined : readWebhook(pasted);
    if (webhook && this.#tries.left < 1)
      throw new Refusal("busy", "That is too many tries at once. Wait ten seconds, then paste it again.");
    if (webhook) this.#tries.spend(1);
    await this.#setting.change((old) =>
      webhook ? { webhook, start: old?.start ?? progressFromNow(this.#parts.campaign) } : null,
    );
    this.#test = undefined;
    if (!webhook) this.#parts.list(false);
    await this.#follow();
  }

  async test(): Promise<void> {
    const { webhook } = this.#setting.value ?? {};
    if (!webhook || this.#test?.state === "sending") return;
    const say = (test: DiscordStatus["test"]): void => {
      if (this.#setting.value?.webhook === webhook) this.#test = test;
      this.#parts.host?.statusChanged();
    };
    if (this.#tries.left < 1) return say({ state: "failed", text: "That is too many tries. Wait ten seconds." });
    this.#tries.spend(1);
    say({ state: "sending", text: "Sending a test…" });
    try {
      const [greeting = ""] = chatLines(`Small Hours will tell the story of ${this.#parts.campaign.head.name} here.`);
      await (await this.#channel(webhook)).post(greeting);
      await this.#stop(webhook, undefined);
      await this.#follow();
      say({ state: "sent", text: "Discord took the test message." });
    } catch (error) {
      const { kind, message } = setbackOf(error);
      if (kind === "lasting") await this.#stop(webhook, message).catch(setbackOf);
      say({ state: "failed", text: message });
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#resting?.abort();
    if (this.#running) await Promise.race([this.#running, pause(GRACE_MS, undefined, { ref: false })]);
  }

  get #left(): number {
    return this.#mirror ? scenesLeft(this.#parts.campaign.head, this.#mirror.progress) : 0;
  }

  get #due(): boolean {
    return !this.#closed && !this.#setting.value?.stopped && this.#left > 0;
  }

  async #channel(webhook: Webhook): Promise<Channel> {
    return (await import("./channel.ts")).channelOf(webhook, this.#parts.apiOptions);
  }

  /** An answer that comes after the webhook has been replaced says nothing of the new one. */
  #stop(webhook: Webhook, stopped: string | undefined): Promise<void> {
    return this.#setting.change((now) => (now?.webhook === webhook ? { ...now, stopped } : now));
  }

  /** Takes up the setting as it now stands, at once. */
  async #follow(): Promise<void> {
    const { start } = this.#setting.value ?? {};
    if (start?.run !== this.#mirror?.progress.run) {
      const mirror = start && (await Mirror.open(this.#parts.campaign, start));
      if (start === this.#setting.value?.start) this.#mirror = mirror;
    }
    if (start) this.#parts.list(true);
    this.#delay = undefined;
    this.#resting?.abort();
    this.#wake();
  }

  #wake(): void {
    const { host } = this.#parts;
    if (!host || this.#running || !this.#due) return;
    this.#running = this.#run(host).catch(reportFault);
  }

  async #run(host: PosterHost): Promise<void> {
    const lease = await host.lease();
    for (let failures = 0; this.#due; ) {
      const { webhook } = this.#setting.value ?? {};
      const before = this.status.text;
      const setback = await this.#step(webhook).then(() => undefined, setbackOf);
      if (this.#setting.value?.webhook !== webhook) continue;
      failures = setback && !setback.wait ? failures + 1 : 0;
      const usual = setback?.kind === "limited" && setback.wait < USUAL_WAIT_MS && failures < 2;
      this.#delay = usual ? undefined : setback?.message;
      if (this.#delay && this.#test?.state === "sent") this.#test = undefined;
      if (this.status.text !== before || setback) host.statusChanged();
      if (setback && this.#due)
        await this.#rest(Math.max(setback.wait, Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures)));
    }
    this.#running = undefined;
    lease.release();
  }

  async #step(webhook: Webhook | undefined): Promise<void> {
    // Play goes first, and a long run of steps that send nothing still lets the network be heard.
    await new Promise(setImmediate);
    if (!webhook || !this.#due) return;
    await this.#mirror
      ?.step(() => this.#channel(webhook))
      .catch(async (error) => {
        if (error instanceof Setback && error.kind === "lasting") await this.#stop(webhook, error.message);
        throw error;
      });
  }

  async #rest(milliseconds: number): Promise<void> {
    this.#resting = new AbortController();
    await pause(milliseconds, undefined, { signal: this.#resting.signal }).catch(() => {});
  }
}
