import {
  type FieldForm,
  type Json,
  mayRun,
  type Option,
  optionsOf,
  type Ruling,
  type Viewer,
  type World,
} from "../../kernel/index.ts";
import { type CommandOdds, oddsOfCommand, seesOdds } from "../odds.ts";

export interface FieldView extends Omit<FieldForm, "options"> {
  readonly name: string;
  readonly options: readonly Option[];
}

export interface CommandView {
  readonly id: string;
  readonly title: string;
  readonly help: string;
  readonly fields: readonly FieldView[];
  readonly odds?: CommandOdds;
}

export interface SettingView extends FieldView {
  readonly value: Json;
  readonly isDefault: boolean;
  readonly ruling?: Ruling;
}

/** A system as its viewer may use it: enough to draw a form for every command, with no code of the system's own. */
export interface SystemGuide {
  readonly id: string;
  readonly name: string;
  readonly pastime: string;
  readonly credit?: string;
  readonly commands: readonly CommandView[];
  /** The rest is the GM's, since the rules of a secret table are secrets. */
  readonly about: string;
  readonly settings: readonly SettingView[];
  readonly rulings: readonly Ruling[];
}

export function guideOf(viewer: Viewer, world: World): SystemGuide[] {
  const gm = viewer.role === "gm";
  const viewField = (name: string, form: FieldForm): FieldView => ({ ...form, name, options: optionsOf(form, world) });
  return world.rules.systems.map(
    ({ id, pastime = id, name, credit, about, commands, settings = [], rulings = [] }) => ({
      id,
      pastime,
      name,
      credit,
      commands: commands
        .map((command) => world.rules.command(command.id).command)
        .filter((command) => mayRun(viewer, command, []))
        .map((command) => {
          const fields = Object.entries(command.input).filter(([, { form }]) => gm || !form.gmOnly);
          return {
            id: command.id,
            title: command.title,
            help: command.help,
            fields: fields.map(([key, { form }]) => viewField(key, form)),
            odds: seesOdds(viewer, world) ? oddsOfCommand(world, command) : undefined,
          };
        }),
      about: gm ? about : "",
      settings: (gm ? settings : []).map((setting) => ({
        ...viewField(setting.key, setting.field.form),
        value: world.setting(setting),
        isDefault: world.setting(setting) === setting.initial,
        ruling: rulings.find(({ topic }) => topic === setting.ruling),
      })),
      rulings: gm ? rulings : [],
    }),
  );
}

/** The ids of the viewer's commands on one hero that make sense for any of these just now. */
export function suitedTo(viewer: Viewer, world: World, ids: readonly string[]): string[] {
  const heroes = world.state.heroes.filter(({ id }) => ids.includes(id));
  return world.rules.heroCommands
    .filter(({ who }) => viewer.role === "gm" || who === "player")
    .filter((command) => heroes.some(({ id, dead }) => command.suits?.(world, id) ?? !dead))
    .map(({ id }) => id);
}
