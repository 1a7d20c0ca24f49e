import { type Game, optionsOf, type World } from "../../kernel/index.ts";
import { valueList } from "../../rules/index.ts";

/** A value that this game's sheets show. A character's `values` has it under this name, and `edit` takes it. */
export interface SheetValueView {
  readonly name: string;
  readonly label: string;
  readonly options?: readonly string[];
  /** Whether it may be below 0. */
  readonly signed: boolean;
  readonly gmOnly: boolean;
  /** Whether only some games have it. */
  readonly own: boolean;
  readonly bearsOn: readonly string[];
}

/** What a screen needs to know of the game. */
export interface GameView {
  readonly name: string;
  readonly coin: string;
  readonly longRest: string;
  readonly sheet: readonly SheetValueView[];
}

const known = new WeakMap<Game, GameView>();

function sheetOf(world: World): SheetValueView[] {
  const shown = valueList(world.game).filter(([, { show }]) => show);
  return shown.map(
    ([
      name,
      {
        field: { form },
        short = form.label,
        bearsOn = [],
      },
    ]) => ({
      name,
      label: short,
      options: form.kind === "choice" ? optionsOf(form, world).map(({ id }) => id) : undefined,
      signed: (form.min ?? 0) < 0,
      gmOnly: !!form.gmOnly,
      own: name in world.game.values,
      bearsOn,
    }),
  );
}

export function viewGame(world: World): GameView {
  const { game } = world;
  const { name, coin, rests } = game;
  const view = known.get(game) ?? { name, coin, longRest: rests.longName ?? "Long rest", sheet: sheetOf(world) };
  known.set(game, view);
  return view;
}
