import { Refusal } from "../dice/index.ts";
import type { HostedCampaign } from "./hosted-campaign.ts";
import { after, reportFault } from "./platform.ts";

/** How long a campaign that nobody is at stays open, and so stays locked. */
const LINGER_MS = 3000;

interface Opened {
  readonly hosted: Promise<HostedCampaign>;
  users: number;
  keepOpen?(): void;
}

/** A campaign stays open until it is released. */
export interface Lease {
  readonly hosted: HostedCampaign;
  release(): void;
}

/** Opens each campaign once, however many are using it. */
export class OpenCampaigns {
  readonly #open: (name: string) => Promise<HostedCampaign>;
  readonly #opened = new Map<string, Opened>();
  #ended = false;

  constructor(open: (name: string) => Promise<HostedCampaign>) {
    this.#open = open;
  }

  get count(): number {
    return this.#opened.size;
  }

  async lease(name: string): Promise<Lease> {
    if (this.#ended) throw new Refusal("not-now", "The table is closing. Try again in a moment.");
    const opened = this.#opened.get(name) ?? { hosted: this.#open(name), users: 0 };
    const current = (): boolean => this.#opened.get(name) === opened;
    this.#opened.set(name, opened);
    opened.keepOpen?.();
    opened.users++;
    const release = (): void => {
      if (--opened.users === 0 && current())
        opened.keepOpen = after(LINGER_MS, () => this.close(name).catch(reportFault));
    };
    try {
      return { hosted: await opened.hosted, release };
    } catch (error) {
      if (current()) this.#opened.delete(name);
      throw error;
    }
  }

  /** Closes the others, so that whatever is leased next is read afresh. */
  async inUse(): Promise<HostedCampaign[]> {
    for (const [name, { users }] of this.#opened) if (users === 0) await this.close(name);
    const all = await Promise.allSettled([...this.#opened.values()].map(({ hosted }) => hosted));
    return all.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  }

  /** Closes it whether or not it is leased. Gives it, if it was open. */
  async close(name: string): Promise<HostedCampaign | undefined> {
    const opened = this.#opened.get(name);
    this.#opened.delete(name);
    opened?.keepOpen?.();
    const hosted = await opened?.hosted.catch(() => undefined);
    await hosted?.close();
    return hosted;
  }

  /** None is opened afterwards. */
  async closeAll(): Promise<void> {
    this.#ended = true;
    await Promise.allSettled([...this.#opened.keys()].map((name) => this.close(name)));
  }
}
