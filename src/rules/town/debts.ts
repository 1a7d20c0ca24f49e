// What heroes owe. No gold ever moves by itself.
import {
  type Collection,
  capitalised,
  clearTimer,
  collection,
  DAY,
  formatClock,
  type HeroId,
  type Play,
  roundCoin,
  setTimer,
  type Thing,
  type TimerKind,
  type World,
} from "../../kernel/index.ts";
import { castPerson } from "./casting.ts";
import { isKnown, PEOPLE, type Person, recordEncounter, setTie, TIES, type Tie, tieBetween } from "./people.ts";
import { type Ideas, suggest, withdrawSuggestions } from "./suggestions.ts";

export interface Debt extends Thing {
  readonly hero: HeroId;
  /** The creditor's id, and their name, which outlasts them if they are forgotten. */
  readonly person: number;
  readonly to: string;
  readonly gp: number;
  readonly due: number;
  readonly secret?: string;
}

export const DEBTS: Collection<Debt> = collection("debt");

const USUAL_TERM = 30 * DAY;

/** Oldest first. */
export function debtsOf(world: World, hero: HeroId): Debt[] {
  return world.all(DEBTS).filter((debt) => debt.hero === hero);
}

export function totalOwed(world: World, hero: HeroId): number {
  return debtsOf(world, hero).reduce((sum, { gp }) => sum + gp, 0);
}

export const COLLECTING: Ideas = {
  id: "town.collecting",
  decks: [
    [
      "Two large cousins are waiting at breakfast, and have already eaten it.",
      "A bailiff arrives with a handcart, and starts chalking prices on the party's gear.",
      "A crier has been hired to follow the debtor about, announcing the sum.",
      "No shop or stable in town will serve the party, and each says why.",
      "The debtor's best weapon is gone from its peg, and a receipt hangs there instead.",
      "A polite clerk serves a summons for noon tomorrow, before a magistrate who is the creditor's uncle.",
      "The party's rooms have been let to somebody else, with their luggage still inside.",
      "A bounty hunter sits down at the table, a little embarrassed by the size of the job.",
    ],
    [
      "It could all be forgotten in return for a parcel carried past the gate, unopened.",
      "Half now would buy another month.",
      "The creditor would take a tenth of the next haul instead, and send a nephew along to count it.",
      "The creditor is frightened, and owes the same sum to somebody much worse.",
      "Collecting from another debtor, who lives in a tower and has dogs, would settle it.",
      "A public apology, on market day and on a barrel, would halve it.",
    ],
  ],
};

const FALLING_DUE = [
  (debt: string, who: string) => `${debt} has fallen due, and ${who} is no longer asking nicely.`,
  (debt: string, who: string) => `The day for ${debt} comes and goes, and ${who} underlines something in a ledger.`,
  (debt: string, who: string) => `${who} waits in until dark for ${debt}, and then goes to see some cousins.`,
  (debt: string, who: string) => `A reminder about ${debt} arrives from ${who}, pinned to the door with a cleaver.`,
  (debt: string, who: string) => `${who} has stopped saying good morning, and started saying “${debt}”.`,
];

export const debtFallsDue: TimerKind = {
  id: "town.debt",
  fire(play, { data }) {
    const debt = play.find(DEBTS, Number(data));
    if (!debt) return;
    const { hero, person, gp } = debt;
    const secret = isKnown(play, debt) ? undefined : debt.secret;
    const [name, creditor, owed] = [play.name(hero), debt.to, `${gp} ${play.game.coin}`];
    const remembered = play.find(PEOPLE, person);
    if (remembered) {
      setTie(play, { hero, person, tie: "enemy", secret });
      recordEncounter(play, person, `gave up waiting for ${name}'s ${owed}`, { with: hero, secret });
    }
    const collector = remembered ? creditor : `the heir of ${creditor}`;
    const line = play.rotate(`debt due ${!!secret}`, FALLING_DUE)(`${name}'s ${owed}`, collector);
    play.say(capitalised(line), { hero, secret: !!secret });
    suggest(play, `${capitalised(collector)} comes to collect what ${name} owes.`, COLLECTING, {
      debt: debt.id,
      person,
      whose: hero,
    });
  },
};

export function timeDebt(play: Play, debt: Debt): void {
  const { id: thing, hero, to, due } = debt;
  const label = `A debt to ${to} falls due`;
  if (due > play.clock)
    setTimer(play, debtFallsDue, { hero, thing, minutes: due - play.clock, label, open: isKnown(play, debt) });
}

/** Any other tie counts for more. */
export function tieCreditor(play: Play, { hero, person, secret }: Debt): void {
  if (!tieBetween(play, hero, person)) setTie(play, { hero, person, tie: "creditor", secret });
}

const BORROWING = [
  (hero: string, who: string) => `${hero} has to borrow, and ${who} has the paper ready.`,
  (hero: string, who: string) => `${who} lends ${hero} the money, and is alarmingly nice about it.`,
  (hero: string, who: string) => `${hero} goes to ${who} for a loan, and signs in three places.`,
  (hero: string, who: string) => `${who} covers it for ${hero}, and writes the name in a small black book.`,
];

function findLender(play: Play, hero: HeroId, secret: string | undefined, hidden: boolean): Person {
  const { person } = castPerson(play, hero, { role: "moneylender", rather: ["creditor"] }, secret);
  recordEncounter(play, person.id, `lent ${play.name(hero)} money`, { with: hero, secret });
  const line = play.rotate(`borrowing ${hidden}`, BORROWING)(play.name(hero), person.name);
  play.say(line, { hero, secret: hidden });
  return person;
}

interface Loan {
  /** By default, whoever the hero last borrowed from and is not yet late with, or else a moneylender. */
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
  const hidden = quietly || !!secret;
  const open = debtsOf(play, hero).filter((debt) => debt.secret === secret && debt.due > play.clock);
  const lender = from ?? play.find(PEOPLE, open.at(-1)?.person) ?? findLender(play, hero, secret, hidden);
  const { id: person, name: to } = lender;
  const earlier = open.find((debt) => debt.person === person);
  const debt = earlier ?? play.add(DEBTS, { hero, person, to, gp, due: play.clock + minutes, secret });
  const total = roundCoin(gp + (earlier?.gp ?? 0));
  if (earlier) play.update(DEBTS, debt.id, { gp: total });
  else {
    tieCreditor(play, debt);
    timeDebt(play, debt);
  }
  const text = `${play.name(hero)} ${earlier ? "now " : ""}owes ${to} ${total} ${play.game.coin}, due on ${formatClock(debt.due)}.`;
  play.note(text, { hero, secret: hidden });
}

/** A creditor who is owed nothing more is one no longer. What is secret has no say in what players see. */
export function releaseCreditor(play: Play, paid: Debt): void {
  const alike = (each: Debt | Tie): boolean =>
    each.hero === paid.hero && each.person === paid.person && isKnown(play, each) === isKnown(play, paid);
  const tie = play.all(TIES).find((each) => alike(each) && each.tie === "creditor");
  if (tie && !play.all(DEBTS).some(alike)) play.remove(TIES, tie.id);
}

export function settleDebt(play: Play, debt: Debt): void {
  play.remove(DEBTS, debt.id);
  clearTimer(play, debtFallsDue, debt.id);
  withdrawSuggestions(play, (each) => each.debt === debt.id);
  releaseCreditor(play, debt);
}
