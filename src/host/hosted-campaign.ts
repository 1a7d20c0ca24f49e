import {
  type ActOptions,
  Campaign,
  findCampaign,
  type Outcome,
  REAL_DICE_NOTE,
  type Shelf,
} from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";
import { GM, type HeroId, type System, speaksFor, type Viewer } from "../kernel/index.ts";
import { respond } from "../requests/index.ts";
import { type HeroKeys, heroWithKey, keysAfter, keysFor } from "./access/hero-keys.ts";
import { amongPresent, give, type Identity, isSeated, type Seating, seatOf } from "./access/seating.ts";
import type { Connection } from "./connection.ts";
import { type Note, openNote } from "./note.ts";
import type { Device } from "./page-state.ts";
import { logPage, recapPage } from "./paging.ts";
import type { Poster } from "./poster.ts";
import type { Role, Served } from "./protocol.ts";
import { FairQueue, readInTurns, type ThreadTurn } from "./quotas/fairness.ts";
import { PlayerQuota } from "./quotas/player-quota.ts";

interface Notes {
  readonly realDice: Note<readonly string[]>;
  readonly seating: Note<Seating>;
  readonly heroKeys: Note<HeroKeys>;
}

async function notesOf({ store }: Campaign): Promise<Notes> {
  return {
    realDice: await openNote<readonly string[]>(store, REAL_DICE_NOTE, []),
    seating: await openNote<Seating>(store, "seating", []),
    heroKeys: await openNote<HeroKeys>(store, "hero-keys", {}),
  };
}

/** What a seating means for one player's device. */
interface Holding extends Pick<Served, "taken" | "wanted" | "news"> {
  readonly seating: Seating;
  readonly viewer: Viewer;
}

/** A campaign as pages play it: a step for each tap, each person's own choice of dice, and who holds which hero. */
export class HostedCampaign {
  readonly name: string;
  readonly campaign: Campaign;
  /** The GM's pages, the players' and the screens take turns, so that no number of guests keeps the GM waiting. */
  readonly work: FairQueue<Role>;
  poster: Poster | undefined;
  readonly #turn: ThreadTurn;
  readonly #connections = new Set<Connection>();
  readonly #quota = new PlayerQuota();
  readonly #holdings = new WeakMap<Identity, Holding>();
  #notes: Notes;
  #devices: { readonly seating: Seating; readonly list: readonly Device[] } | undefined;
  #shown: { readonly stored: Seating; readonly heroes: unknown; readonly seating: Seating } | undefined;

  private constructor(name: string, campaign: Campaign, notes: Notes, turn: ThreadTurn) {
    this.name = name;
    this.campaign = campaign;
    this.work = new FairQueue(turn);
    this.#notes = notes;
    this.#turn = turn;
  }

  static async open(shelf: Shelf, systems: readonly System[], name: string, turn: ThreadTurn): Promise<HostedCampaign> {
    const campaign = await Campaign.open(readInTurns(await shelf.open(await findCampaign(shelf, name)), turn), systems);
    try {
      return new HostedCampaign(name, campaign, await notesOf(campaign), turn);
    } catch (error) {
      await campaign.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.poster?.close();
    await this.campaign.close();
  }

  /** Catches up with another writer, such as a second tab. */
  reload(): Promise<void> {
    return this.work.run("gm", async () => {
      await this.campaign.reload();
      this.#notes = await notesOf(this.campaign);
    });
  }

  get connections(): ReadonlySet<Connection> {
    return this.#connections;
  }

  get heroKeys(): HeroKeys {
    return this.#notes.heroKeys.value;
  }

  join(connection: Connection): void {
    this.#connections.add(connection);
    this.#devices = undefined;
  }

  leave(connection: Connection): void {
    this.#connections.delete(connection);
    this.#devices = undefined;
  }

  viewerOf({ role, device }: Connection): Viewer {
    return role === "player" ? this.#holdingOf(device).viewer : { role };
  }

  seatOf({ role, device }: Connection): Holding | undefined {
    return role === "player" ? this.#holdingOf(device) : undefined;
  }

  realDiceOf(connection: Connection): readonly string[] {
    const viewer = this.viewerOf(connection);
    return this.#notes.realDice.value.filter((who) => speaksFor(viewer, who));
  }

  /** The players' devices that hold or want a hero, then those that are only looking. */
  devices(): readonly Device[] {
    const seating = this.#seating();
    if (this.#devices?.seating === seating) return this.#devices.list;
    const players = [...this.connections].filter(({ role }) => role === "player");
    const online = new Map(players.map(({ device }) => [device.id, seatOf(seating, device)]));
    const list = [...new Set([...seating.filter(isSeated), ...online.values()])].map(
      ({ id, label, heroes, wants }) => ({
        id,
        label,
        online: online.has(id),
        heroes,
        wants,
      }),
    );
    this.#devices = { seating, list };
    return list;
  }

  /** Answers a page. Its viewer is read when its turn comes, since a hero can change hands meanwhile. */
  async respond(connection: Connection, request: string, args: unknown): Promise<unknown> {
    const { campaign } = this;
    if (request === "odds") {
      await this.#turn();
      return respond(campaign, this.viewerOf(connection), request, Object.assign({}, args, { figures: false }));
    }
    return this.work.run(connection.role, async () => {
      if (!connection.open) return undefined;
      const viewer = this.viewerOf(connection);
      if (request === "act") {
        connection.answerIsComing();
        return this.#act(viewer, args);
      }
      if (request === "log") return logPage(campaign, viewer, args);
      if (request === "recap" && viewer.role !== "gm") return recapPage(campaign, viewer, args);
      return respond(campaign, viewer, request, args);
    });
  }

  /** `who` holds hero ids and `gm`. */
  async chooseDice(viewer: Viewer, who: readonly string[], real: boolean): Promise<void> {
    if (!who.every((each) => speaksFor(viewer, each)))
      throw new Refusal("not-allowed", "You can choose the dice only for your own heroes.");
    const ids = who.map((each) => (each === GM.role ? each : this.campaign.world.hero(each).id));
    await this.#notes.realDice.change((old) =>
      real ? [...new Set([...old, ...ids])] : old.filter((id) => !ids.includes(id)),
    );
  }

  reseat(change: (seating: Seating) => Seating): Promise<void> {
    return this.#notes.seating.change(change);
  }

  /** The GM's reseating, which voids the link of each hero that it takes from a device. */
  async reassign(change: (seating: Seating) => Seating): Promise<void> {
    const before = this.#notes.seating.value;
    await this.#notes.heroKeys.change((keys) => keysAfter(keys, before, change(before)));
    await this.reseat(change);
  }

  async makeHeroKeys(): Promise<HeroKeys> {
    await this.#notes.heroKeys.change((keys) => keysFor(keys, this.#heroIds()));
    return this.heroKeys;
  }

  voidHeroKeys(): Promise<void> {
    return this.#notes.heroKeys.change(() => ({}));
  }

  returnToHero(key: string, device: Identity): Promise<void> {
    const hero = heroWithKey(this.#notes.heroKeys.value, key, this.#heroIds());
    return this.reseat((seating) => give(seating, hero, device, "moved"));
  }

  #heroIds(): HeroId[] {
    return this.campaign.world.state.heroes.map(({ id }) => id);
  }

  /** The GM may set the pace and the dice of one act; a player may not. */
  async #act(viewer: Viewer, args: unknown): Promise<unknown> {
    const { campaign } = this;
    const { act, options } = (args ?? {}) as { act?: { do?: unknown }; options?: ActOptions };
    const { dice, choices, seed, token } = options ?? {};
    const chosen = viewer.role === "gm" ? options : { dice, choices, seed, token };
    const merged = { act, options: { paced: true, realDice: this.#notes.realDice.value, ...chosen } };
    if (viewer.role !== "player" || campaign.head.receipts.includes(token as string))
      return respond(campaign, viewer, "act", merged);
    this.#quota.check(viewer.heroes, campaign.head, act?.do === "run");
    const outcome = (await respond(campaign, viewer, "act", merged)) as Outcome;
    this.#quota.charge(viewer.heroes, [args, outcome.lines]);
    return outcome;
  }

  #seating(): Seating {
    const stored = this.#notes.seating.value;
    const { heroes } = this.campaign.world.state;
    if (this.#shown?.stored !== stored || this.#shown.heroes !== heroes)
      this.#shown = { stored, heroes, seating: amongPresent(stored, heroes) };
    return this.#shown.seating;
  }

  #holdingOf(device: Identity): Holding {
    const seating = this.#seating();
    const known = this.#holdings.get(device);
    if (known?.seating === seating) return known;
    const place = seatOf(seating, device);
    const holding: Holding = {
      seating,
      viewer: { role: "player", heroes: place.heroes },
      taken: seating.flatMap((other) => (other === place ? [] : other.heroes)),
      wanted: place.wants,
      news: place.news ?? [],
    };
    this.#holdings.set(device, holding);
    return holding;
  }
}
