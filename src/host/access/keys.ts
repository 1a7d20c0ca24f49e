import * as z from "zod/mini";
import { Refusal } from "../../dice/index.ts";
import { randomText } from "../platform.ts";
import type { Role } from "../protocol.ts";

const key = z.string().check(z.minLength(22));
const guestKeys = { player: key, screen: key };

const saved = z.object({
  gm: key,
  /** For the next campaign to need keys, so that links can be given out before there is one. */
  spare: z.object(guestKeys),
  /** `id` tells the campaign from a later one of the same name. */
  campaigns: z.array(z.object({ name: z.string(), id: z.optional(z.string()), ...guestKeys })),
});

type Saved = z.infer<typeof saved>;

export type KeySet = Readonly<Record<Role, string>>;

/** Somewhere private to keep one text, so that keys outlast a restart. */
export interface KeyStore {
  /** What to call it if it is damaged. */
  readonly name?: string;
  read(): string | undefined;
  write(text: string): void;
}

/** What a key opens. The GM's key and a spare key name no campaign. */
interface Grant {
  readonly campaign?: string;
}

/** 128 random bits. */
export function newKey(): string {
  return randomText(16);
}

/** Every character is compared, so that the time taken says nothing of the key. */
export function sameKey(given: string, wanted: string): boolean {
  let difference = given.length ^ wanted.length;
  for (let at = 0; at < wanted.length; at++) difference |= given.charCodeAt(at) ^ wanted.charCodeAt(at);
  return difference === 0;
}

/** Whose key it claims to be, on a server of many GMs. Otherwise it is empty. */
export function ownerOf(key: string): string {
  return /^([\da-f]{12})-/.exec(key)?.[1] ?? "";
}

export function newOwner(): string {
  return randomText(6);
}

/** One GM's key, and a players' and a screen's key for each of that GM's campaigns. */
export class Keys {
  readonly #store: KeyStore | undefined;
  readonly #owner: string | undefined;
  #saved: Saved;

  /** With no store, they last as long as the program. Each begins with its `owner`, if there is one. */
  constructor(store?: KeyStore, owner?: string) {
    this.#store = store;
    this.#owner = owner;
    const text = store?.read();
    try {
      this.#saved = text
        ? saved.parse(JSON.parse(text))
        : { gm: this.#newKey(), spare: this.#newGuestKeys(), campaigns: [] };
    } catch {
      const name = store?.name ?? "The store of keys";
      throw new Refusal("damaged", `${name} is damaged. Delete it, start again, and give out the new links.`);
    }
    if (!text) this.#save({});
  }

  /** A campaign that has none yet will have the spare ones. */
  of(campaign: string | undefined): KeySet {
    const { gm, spare } = this.#saved;
    const { player, screen } = this.#entry(campaign) ?? spare;
    return { gm, player, screen };
  }

  /** Gives a campaign keys, unless it has them. Those of an earlier campaign of its name are void from here on. */
  issue(name: string, id: string | undefined): void {
    const { spare, campaigns } = this.#saved;
    const old = this.#entry(name);
    if (old && old.id === id) return;
    const others = campaigns.filter((each) => each !== old);
    if (old && old.id === undefined) this.#save({ campaigns: [...others, { ...old, id }] });
    else this.#save({ spare: this.#newGuestKeys(), campaigns: [...others, { name, id, ...spare }] });
  }

  /** For a campaign that will not open, and so cannot give its id. */
  reserve(name: string): void {
    if (!this.#entry(name)) this.issue(name, undefined);
  }

  /** Voids the keys of a campaign that is being deleted. */
  withdraw(name: string): void {
    this.#save({ campaigns: this.#saved.campaigns.filter((each) => each.name !== name) });
  }

  find(role: Role, given: string): Grant | undefined {
    const { gm, spare, campaigns } = this.#saved;
    if (sameKey(given, role === "gm" ? gm : spare[role])) return {};
    const found = role === "gm" ? undefined : campaigns.find((each) => sameKey(given, each[role]));
    return found && { campaign: found.name };
  }

  /** Gives the new key. */
  replace(role: Role, campaign?: string): string {
    const fresh = this.#newKey();
    const campaigns = this.#saved.campaigns.map((each) => (each.name === campaign ? { ...each, [role]: fresh } : each));
    this.#save(role === "gm" ? { gm: fresh } : { campaigns });
    return fresh;
  }

  #newKey(): string {
    return this.#owner === undefined ? newKey() : `${this.#owner}-${newKey()}`;
  }

  #newGuestKeys(): Saved["spare"] {
    return { player: this.#newKey(), screen: this.#newKey() };
  }

  #entry(campaign: string | undefined): Saved["campaigns"][number] | undefined {
    return this.#saved.campaigns.find(({ name }) => name === campaign);
  }

  #save(change: Partial<Saved>): void {
    const next = { ...this.#saved, ...change };
    this.#store?.write(JSON.stringify(next));
    this.#saved = next;
  }
}
