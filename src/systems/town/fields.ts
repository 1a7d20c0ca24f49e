import { type Field, field, findNamed, type Option, Places, Townsfolk, type World } from "../../system.ts";

export function townOptions(world: World): Option[] {
  return new Places(world).towns.map(({ name }) => ({ id: name, label: name }));
}

export function townField(label: string, positional: boolean = false): Field<string, number> {
  return field
    .text({ label, positional, options: townOptions })
    .map((name, world) => findNamed("town", name, new Places(world).towns, (town) => town.name).id);
}

/** A person by name or by number. It has no suggestions, since there may be thousands. */
export function personField(label: string, positional: boolean): Field<string, number> {
  return field
    .text({ label, positional, help: "a name or a number" })
    .map((name, world) => new Townsfolk(world).named(name).id);
}
