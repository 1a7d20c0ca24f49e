// What views are made from. There is one position for the GM, and one for everyone else.
import { checksumOf, GM, type Viewer, type World } from "../../kernel/index.ts";
import { FIX_REACH, isEdit, joinsOn, looksPast } from "../fixing.ts";
import type { Head } from "../format.ts";
import type { HeldEntry } from "../held-entry.ts";
import type { Ledger } from "../ledger.ts";
import { stepAfter } from "../obstacles.ts";

/** How many entries a view carries. */
export const RECENT = 20;

/** So many earlier ones stay in memory, so that an undo or two reads nothing. */
const SPARE = 4;

const ANYONE: Viewer = { role: "screen" };

export interface Position {
  readonly head: Head;
  readonly world: World;
  /** The latest entries that this viewer can see. */
  readonly recent: readonly HeldEntry[];
  /** The latest of those that is an edit. */
  readonly edit?: HeldEntry;
  /** Stands for what the systems list for players. */
  readonly listed: string;
  /** The step of play, as this viewer counts it. */
  readonly step: number;
  /** The entries that a fix could reach, of those that this viewer knows of. */
  readonly fixable: readonly HeldEntry[];
}

export interface Positions {
  readonly forGm: Position;
  readonly forOthers: Position;
}

const NOWHERE: Pick<Position, "recent" | "edit" | "step" | "fixable"> = { recent: [], step: 0, fixable: [] };

function listedIn(world: World): string {
  return checksumOf([JSON.stringify(world.rules.systems.map((system) => system.listed?.(world)))]);
}

/** Where one entry has been added since the position `before`, only that one is read. */
async function positionFor(
  viewer: Viewer,
  ledger: Ledger,
  head: Head,
  world: World,
  before?: Position,
): Promise<Position> {
  const gm = viewer.role === "gm";
  const { rules } = world;
  const sees = (entry: HeldEntry): boolean => gm || entry.open;
  const knows = (entry: HeldEntry): boolean => gm || entry.known;
  const stopsFix = (held: HeldEntry): boolean => {
    const entry = held.read();
    return !looksPast(rules, entry, gm) && !joinsOn(entry);
  };
  const [tip] = await ledger.since(head.tip, 1);
  const follows = tip && before?.head.tip.seq === tip.parentSeq;
  const [from, added, known] = follows
    ? [before, [tip].filter(sees), [tip].filter(knows)]
    : [
        NOWHERE,
        await ledger.standing(head.tip, RECENT, sees),
        await ledger.standing(head.tip, FIX_REACH, knows, stopsFix),
      ];
  const recent = from.recent.concat(added).slice(-RECENT);
  return {
    head,
    world,
    recent,
    edit: added.findLast((entry) => isEdit(rules, entry.read())) ?? recent.find((entry) => entry === from.edit),
    listed: follows && !isEdit(rules, tip.read()) ? before.listed : listedIn(world),
    step: Math.max(from.step, stepAfter(added, gm)),
    fixable: known.some(stopsFix) ? known : from.fixable.concat(known).slice(-FIX_REACH),
  };
}

export async function positionsAt(ledger: Ledger, head: Head, world: World, before?: Positions): Promise<Positions> {
  const forOthers = await positionFor(ANYONE, ledger, head, world, before?.forOthers);
  const forGm = await positionFor(GM, ledger, head, world, before?.forGm);
  const kept = [forGm.recent, forGm.fixable, forOthers.recent, forOthers.fixable];
  ledger.forgetBefore(Math.min(...kept.map(([oldest]) => oldest?.seq ?? 0)) - SPARE);
  return { forGm, forOthers };
}
