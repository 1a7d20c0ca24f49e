// What heroes owe. No gold ever moves by itself.
import {
  addTodo,
  type Collection,
  clearTimer,
  collection,
  DAY,
  formatClock,
  type HeroId,
  type Play,
  setTimer,
  type Thing,
  type TimerKind,
  type World,
} from "../../kernel/index.ts";
import { isKnown, meetSomeone, PEOPLE, type Person, setTie, TIES } from "./people.ts";

export interface Debt extends Thing {
  readonly hero: HeroId;
  /** The creditor's id, and their name as it was, in case they are forgotten. */
  readonly person: number;
  readonly to: string;
  readonly gp: number;
  readonly due: number;
  readonly secret?: string;
}

export const DEBTS: Collection<Debt> = collection("debt");

const USUAL_TERM = 30 * DAY;

export function roundCoin(amount: number): number {
  return Math.round(amount * 100) / 100;
}

/** Oldest first. */
export function debtsOf(world: World, hero: HeroId): Debt[] {
  return world.all(DEBTS).filter((debt) => debt.hero === hero);
}

export function totalOwed(world: World, hero: HeroId): number {
  return debtsOf(world, hero).reduce((sum, { gp }) => sum + gp, 0);
}

export function creditorOf(world: World, { person, to }: Debt): string {
  return world.find(PEOPLE, person)?.name ?? to;
}

export const debtFallsDue: TimerKind = {
  id: "town.debt",
  fire(play, { data }) {
    const debt = play.find(DEBTS, Number(data));
    if (!debt) return;
    const { hero, person, gp, secret } = debt;
    const [name, creditor, owed] = [play.name(hero), creditorOf(play, debt), `${gp} ${play.game.coin}`];
    if (play.find(PEOPLE, person)) setTie(play, { hero, person, tie: "enemy", secret });
    play.say(`${name}'s ${owed} has fallen due, and ${creditor} is no longer asking nicely.`, {
      hero,
      secret: !isKnown(play, debt),
    });
    addTodo(play, `${creditor} comes to collect ${owed} from ${name}, with company. Run the scene.`);
  },
};

export interface Loan {
  /** By default, whoever the hero last borrowed from and is not yet late with, or else a stranger. */
  readonly from?: Person;
  readonly minutes?: number;
  readonly secret?: string;
  /** Keeps its line from players, though the debt is on the sheet. */
  readonly quietly?: boolean;
}

/** More owed to the same creditor adds to the debt, and leaves its date as it is. */
export function owe(
  play: Play,
  hero: HeroId,
  gp: number,
  { from, minutes = USUAL_TERM, secret, quietly }: Loan = {},
): void {
  const open = debtsOf(play, hero).filter((debt) => debt.secret === secret && debt.due > play.clock);
  const lender =
    from ?? play.find(PEOPLE, open.at(-1)?.person) ?? meetSomeone(play, "moneylender", `Lent to ${play.name(hero)}.`);
  const { id: person, name: to } = lender;
  const earlier = open.find((debt) => debt.person === person);
  const debt = earlier ?? play.add(DEBTS, { hero, person, to, gp, due: play.clock + minutes, secret });
  const total = roundCoin(gp + (earlier?.gp ?? 0));
  if (earlier) play.update(DEBTS, debt.id, { gp: total });
  else {
    if (!play.all(TIES).some((tie) => tie.hero === hero && tie.person === person))
      setTie(play, { hero, person, tie: "creditor", secret });
    setTimer(play, debtFallsDue, { hero, thing: debt.id, minutes, label: `A debt to ${to} falls due`, open: !secret });
  }
  const text = `${play.name(hero)} ${earlier ? "now " : ""}owes ${to} ${total} ${play.game.coin}, due on ${formatClock(debt.due)}.`;
  play.note(text, { hero, secret: quietly || !!secret });
}

/** A creditor who is owed nothing more is one no longer. */
export function settleDebt(play: Play, { id, hero, person }: Debt): void {
  play.remove(DEBTS, id);
  clearTimer(play, debtFallsDue, id);
  const tie = play.all(TIES).find((each) => each.hero === hero && each.person === person && each.tie === "creditor");
  if (tie && !debtsOf(play, hero).some((debt) => debt.person === person)) play.remove(TIES, tie.id);
}
