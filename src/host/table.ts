import { type Campaign, openCampaign, type Shelf } from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";
import { GM, type System, speaksFor, type Viewer } from "../kernel/index.ts";
import { respond } from "../requests/index.ts";
import { type Note, openNote } from "./note.ts";
import type { Seat } from "./seat.ts";

/** A campaign as pages play it: a step for each tap, with each person's own choice of dice. */
export class Table {
  readonly campaign: Campaign;
  readonly #realDice: Note<readonly string[]>;

  private constructor(campaign: Campaign, realDice: Note<readonly string[]>) {
    this.campaign = campaign;
    this.#realDice = realDice;
  }

  /** With no name, the current campaign. */
  static async open(shelf: Shelf, systems: readonly System[], name?: string): Promise<Table> {
    const campaign = await openCampaign(shelf, systems, name);
    try {
      return new Table(campaign, await openNote<readonly string[]>(campaign.store, "real-dice", []));
    } catch (error) {
      await campaign.close();
      throw error;
    }
  }

  seat(viewer: Viewer): Pick<Seat, "view" | "realDice"> {
    return { view: this.campaign.view(viewer), realDice: this.#realDice.value.filter((who) => speaksFor(viewer, who)) };
  }

  /** Answers a page. The GM may set the pace and the dice of one act; a player may not. */
  respond(viewer: Viewer, request: string, args: unknown): Promise<unknown> {
    if (request !== "act") return respond(this.campaign, viewer, request, args);
    const { act, options } = (args ?? {}) as { act?: unknown; options?: object };
    const ours = { paced: true, realDice: this.#realDice.value };
    const merged = viewer.role === "gm" ? { ...ours, ...options } : { ...options, ...ours };
    return respond(this.campaign, viewer, request, { act, options: merged });
  }

  /** `who` holds hero ids and `gm`. */
  async chooseDice(viewer: Viewer, who: readonly string[], real: boolean): Promise<void> {
    if (!who.every((each) => speaksFor(viewer, each)))
      throw new Refusal("not-allowed", "You can choose the dice only for your own heroes.");
    const ids = who.map((each) => (each === GM.role ? each : this.campaign.world.hero(each).id));
    await this.#realDice.change((old) =>
      real ? [...new Set([...old, ...ids])] : old.filter((id) => !ids.includes(id)),
    );
  }
}
