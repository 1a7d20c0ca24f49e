// A town grows for years, so a snapshot holds only the things that no lasting snapshot before it has.
import type { Thing, Things } from "../kernel/index.ts";

/** So many things in a row, from this place among those that the snapshot at this depth holds. */
type Slice = readonly [depth: number, from: number, count: number];

export interface PackedThings {
  readonly held: readonly Thing[];
  readonly runs: Readonly<Record<string, readonly Slice[]>>;
}

/** Where each thing is, in a snapshot that stays for good. */
const homes = new WeakMap<Thing, readonly [depth: number, place: number]>();

/** `lasts` says that this snapshot stays for good, so later ones can point into it. */
export function packThings(things: Things, depth: number, lasts: boolean): PackedThings {
  const held: Thing[] = [];
  const pack = (list: readonly Thing[]): Slice[] => {
    const runs: [number, number, number][] = [];
    for (const thing of list) {
      const home = homes.get(thing);
      const [at, place] = home && home[0] < depth ? home : [depth, held.push(thing) - 1];
      if (lasts && at === depth) homes.set(thing, [at, place]);
      const last = runs.at(-1);
      if (last?.[0] === at && last[1] + last[2] === place) last[2]++;
      else runs.push([at, place, 1]);
    }
    return runs;
  };
  return { held, runs: Object.fromEntries(Object.entries(things).map(([kind, list]) => [kind, pack(list)])) };
}

/** `lasting` gives what the lasting snapshot at a depth holds. With one of those gone, there is nothing to give. */
export async function unpackThings(
  { held, runs }: PackedThings,
  own: { readonly depth: number; readonly lasts: boolean },
  lasting: (depth: number) => Promise<readonly Thing[] | undefined>,
): Promise<Things | undefined> {
  const sources = new Map([[own.depth, held]]);
  for (const depth of new Set(Object.values(runs).flatMap((list) => list.map(([at]) => at)))) {
    const source = depth === own.depth ? held : await lasting(depth);
    if (!source) return undefined;
    sources.set(depth, source);
    if (depth !== own.depth || own.lasts)
      for (const [place, thing] of source.entries()) homes.set(thing, [depth, place]);
  }
  const unpack = ([depth, from, count]: Slice): readonly Thing[] => sources.get(depth)?.slice(from, from + count) ?? [];
  return Object.fromEntries(Object.entries(runs).map(([kind, list]) => [kind, list.flatMap(unpack)]));
}
