import { quote, Refusal } from "../dice/index.ts";
import { ABILITIES, folded, type Modifier, readNumber, slugOf } from "../kernel/index.ts";
import { rollKind } from "./roll-kinds.ts";

const BROAD_TARGETS = [
  "check",
  "skill",
  "fortitude",
  "reflex",
  "will",
  ...ABILITIES.flatMap((ability) => [`${ability}-score`, `${ability}-check`]),
];

/** `stealth=-2`, `attack=disadvantage`. */
export function readModifier(item: string): Modifier {
  const [name = "", value] = item.split("=");
  if (value === undefined)
    throw new Refusal("bad-input", `${quote(item)} is not a modifier. Write stealth=-2 or attack=disadvantage.`);
  const on = BROAD_TARGETS.includes(slugOf(name)) ? slugOf(name) : (rollKind(name).tags.at(-1) ?? name);
  const edge = (["advantage", "disadvantage"] as const).find((word) => word === folded(value));
  return edge ? { on, edge } : { on, bonus: readNumber(value, "A modifier", -50, 50) };
}
