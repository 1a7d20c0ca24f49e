// The kinds of step, as "Add a step" offers them.
import {
  BookOpen,
  Clover,
  Coins,
  Dices,
  EyeOff,
  Flag,
  GitFork,
  Hand,
  Heart,
  HeartPulse,
  Hourglass,
  ListOrdered,
  ListTodo,
  type LucideIcon,
  Megaphone,
  ReceiptText,
  Repeat,
  Shield,
  Sigma,
  Sparkles,
  Star,
  Tally5,
  UserPlus,
  Zap,
} from "lucide-preact";
import type { PastimeStep, StepKinds, Verb } from "../../../../kernel/index.ts";
import { everyStep, freshName, type Written } from "../names.ts";

interface Kind<Step> {
  readonly title: string;
  readonly help: string;
  readonly icon: LucideIcon;
  fresh(written: Written): Step;
}

function kind<Step>(title: string, help: string, icon: LucideIcon, fresh: Step | Kind<Step>["fresh"]): Kind<Step> {
  return { title, help, icon, fresh: typeof fresh === "function" ? (fresh as Kind<Step>["fresh"]) : () => fresh };
}

/** It goes by the latest total that has a name, or else by the successes. */
function freshBands(written: Written): StepKinds["by"] {
  const names = everyStep(written).flatMap((step) => ("set" in step ? step.set : ("as" in step && step.as) || []));
  const ranges = names.length > 0 ? ["6 or less", "7-9", "10+"] : [0, 1, "2+"];
  return { by: `@${names.at(-1) ?? "successes"}`, bands: ranges.map((range) => ({ range, steps: [] })) };
}

export const KINDS: { readonly [V in Verb]: Kind<StepKinds[V]> } = {
  check: kind("Check", "A skill, an ability, or a save with a DC", Dices, { check: "cha", dc: 15 }),
  save: kind("The game's save", "Against poison or the like", Shield, { save: "poison" }),
  table: kind("Table", "Roll on one, or paste one in", ListOrdered, { table: "" }),
  set: kind("Dice or a sum", "Keep the result for later steps", Sigma, (written: Written) => {
    return { set: freshName(written, "result"), to: "2d6" };
  }),
  if: kind("If", "One thing or another, or a 1-in-10 chance", GitFork, { if: "1d10 <= 1", steps: [] }),
  by: kind("Depending on", "A result for each range of a number", GitFork, freshBands),
  choose: kind("Player's choice", "One or several of some options", Hand, {
    choose: "",
    options: [
      { label: "", steps: [] },
      { label: "", steps: [] },
    ],
  }),
  repeat: kind("Repeat", "So many times, or until something", Repeat, { repeat: 3, steps: [] }),
  gold: kind("Gold", "Gained or lost. A shortfall is a debt", Coins, { gold: 10 }),
  xp: kind("XP", "Gained or lost", Star, { xp: 1 }),
  hp: kind("HP", "Hurt or healed. It never kills", Heart, { hp: "-1d6" }),
  effect: kind("Effect", "Jail, a hangover, or one of your own", Zap, { effect: "" }),
  meet: kind("Person", "A friend, an enemy or a stranger", UserPlus, { meet: "" }),
  owe: kind("Debt", "To the last person met", ReceiptText, { owe: 10 }),
  reputation: kind("Reputation", "In this town, from −3 to +3", Megaphone, { reputation: 1 }),
  luck: kind("Luck", "Gained or lost", Clover, { luck: 1 }),
  boons: kind("Boons", "Rerolls, or a benefit of your own", Sparkles, { boons: 1 }),
  counter: kind("Counter", "Stress, heat, days of study", Tally5, { counter: "", add: 1 }),
  cure: kind("Cure", "End one ailment", HeartPulse, { cure: "ailment" as const }),
  say: kind("Read aloud", "A line for the table", BookOpen, { say: "" }),
  secret: kind("Secret", "For you alone, until you reveal it", EyeOff, { secret: "" }),
  todo: kind("To-do", "A note for you to deal with", ListTodo, { todo: "" }),
  later: kind("Later", "Steps that come due on the clock", Hourglass, { later: "7 days", label: "", steps: [] }),
  outcome: kind("Outcome", "A bar in the chart of the odds", Flag, { outcome: "" }),
} satisfies Record<Verb, Kind<PastimeStep>>;

export const GROUPS: Readonly<Record<string, readonly Verb[]>> = {
  Roll: ["check", "table", "set", "save"],
  Decide: ["if", "by", "choose", "repeat"],
  Change: ["gold", "xp", "hp", "effect", "meet", "owe", "reputation", "luck", "boons", "counter", "cure"],
  Tell: ["say", "todo", "secret", "later", "outcome"],
};
