import {
  type Collection,
  type Field,
  field,
  findNamed,
  type Option,
  Refusal,
  type Thing,
  townKit,
  type World,
} from "../../system.ts";

export function townOptions(world: World): Option[] {
  return world.all(townKit.TOWNS).map(({ name }) => ({ id: name, label: name }));
}

export function townField(label: string, positional: boolean = false): Field<string, number> {
  return field
    .text({ label, positional, options: townOptions })
    .map((name, world) => findNamed("town", name, world.all(townKit.TOWNS), (town) => town.name).id);
}

/** A person by name or by number. It has no suggestions, since there may be thousands. */
export function personField(label: string, positional: boolean): Field<string, number> {
  return field
    .text({ label, positional, help: "a name or a number" })
    .map((name, world) => townKit.personNamed(world, name).id);
}

export function numbered<T extends Thing>(world: World, things: Collection<T>, noun: string, id: number): T {
  const thing = world.find(things, id);
  if (thing) return thing;
  throw new Refusal("not-found", `There is no ${noun} numbered ${id}. "hooks" lists them.`);
}
