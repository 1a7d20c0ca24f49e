// The effects that a row's words name plainly. Missing one costs the GM a few taps, and a wrong one costs a hero.
import { Refusal } from "../../dice/index.ts";
import type { PastimeStep } from "../../kernel/index.ts";
import { checkNumber, usualNames } from "../../rules/pastime/formula-types.ts";
import { plainSentences } from "./plain-sentences.ts";

interface NamedEffect {
  /** "Lose 2d6 × 25 gp". */
  readonly label: string;
  readonly step: PastimeStep;
}

const LONGEST_ROW = 2000;
const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const SHARES: Readonly<Record<string, string>> = { all: "100%", half: "50%", "a quarter": "25%", "a tenth": "10%" };
const COINS: Readonly<Record<string, string>> = { g: "", s: " / 10", c: " / 100" };

const TERM = String.raw`\(?(?:@roll\d|\d{0,3}d\d{1,3}|\d{1,3}(?:,\d{3})+|\d{1,7}(?:\.\d\d?)?)\)?`;
const AMOUNT = String.raw`(?<amount>${TERM}(?:(?: ?[×x*+] ?| [-−] )${TERM}){0,3}|\b(?:an?|${NUMBERS.join("|")})\b)`;
const PER_LEVEL = `(?<level> (?:per|[×x*]|times) (?:your |character )?level)?`;
const SPAN = `${AMOUNT} (?<unit>hour|day|week|month)s?`;
const JAIL = String.raw`(?:the |a )?(?:(?:town|city|local) )?(?:jail|gaol|prison|stocks|pokey|cells?|lock-?up)\b`;
/** What may follow a sum. Any other word makes it the price of a thing: "a 50 gp gem", "50 gp of wine". */
const ENDS = String.raw`(?=$|[.,;:!)]| [-—–(]| (?:and|but|to|for|from|at|on|by|as|during|gambling|playing|betting|trying|in (?:an?|the|fines|damages|winnings)|poorer|richer|lighter)\b)`;

const LOSE =
  "lose|lost|pay|paid|spend|spent|forfeit|donate|squander|waste|fined|charged|(?:robbed|cheated|relieved|swindled)(?: out)? of";
const GAIN = "gain|earn|win|won|receive|get|collect|find|found|awarded|rewarded with";
const HELPERS = String.raw`(?: (?:are|were|is|have|has|had|been|get|gets|must|all|also|then|now|still|somehow|\w+ly))*`;
const HERO = String.raw`\b(?:you(?:'re|'ve)?|the (?:character|pc|hero|carouser))\b|\{hero\}`;
const ANOTHER = /^(the|an?|your|his|her|their|its?|s?he|they|some\w*|every\w*|all|this|that|two|three)\b/i;

const pattern = (source: string, flags: string = "i"): RegExp => new RegExp(source, flags);

/** Whether the words before an amount end with the hero doing one of these. */
function heroDoes(verbs: string): (lead: string) => boolean {
  const verb = `${HELPERS} (?:${verbs})(?<third>s)?(?: (?:a fine of|an extra|an additional|the next|another|a total of))? $`;
  const [direct, joined] = [
    pattern(`(?:${HERO})${verb}`),
    pattern(String.raw`(?:^|[,;:(—–-]|\b(?:and|but|so))${verb}`),
  ];
  const [first, named] = [pattern(`^(?:${HERO})`), pattern(HERO)];
  return (lead) => {
    if (direct.test(` ${lead}`)) return true;
    const clause = lead.replace(/^.*(?:[;:]| [—–-]) /, "");
    const found = joined.exec(` ${clause}`);
    if (!found || first.test(clause)) return found !== null;
    return !found.groups?.third && !ANOTHER.test(clause) && !named.test(clause);
  };
}

const loses = heroDoes(LOSE);
const gains = heroDoes(GAIN);
const owes = heroDoes("owe");
const suffers = heroDoes("take|took|suffer");
const heals = heroDoes("regain|heal|recover");
const makes = heroDoes("make|made|gain|earn");
const serves = heroDoes("spend|spent|serve|get|sentenced to");
const isJailed = heroDoes(
  `jailed for|imprisoned for|(?:locked|thrown|put|held|wake|wake up)(?: up)? in(?:to)? ${JAIL} for`,
);
const opensClause = (lead: string): boolean => /(^|[;:—–] )$/.test(lead);

interface Mention {
  /** The words before it in its sentence, and after. */
  readonly lead: string;
  readonly trail: string;
  readonly groups: Readonly<Record<string, string | undefined>>;
  /** Its amount as a formula, and as it is shown. */
  readonly formula: string;
  readonly shown: string;
}

/** "Gain 3 XP and a luck token" says "gain" once. */
const EARLIER_ITEM = pattern(`${AMOUNT} ?(?:gp|gold|xp|hp|luck(?: tokens?)?)(?:,| and|, and) $`);

function withoutEarlierItems(lead: string): string {
  return EARLIER_ITEM.test(lead) ? withoutEarlierItems(lead.replace(EARLIER_ITEM, "")) : lead;
}

function signOf({ lead: whole, trail }: Mention): 1 | -1 | undefined {
  const lead = withoutEarlierItems(whole);
  if (loses(lead) || /\b(costs?|charges?|fines?) you $|(^|[,;:] )[-−]$/i.test(lead)) return -1;
  if (gains(lead) || /\b(pays?|gives?|earns?|wins?) you $|(^|[,;:] )\+$/i.test(lead)) return 1;
  if (/\b(steals?|stole|lifts?|takes?|took|wins?|won) $/i.test(lead) && /^ from you\b/.test(trail)) return -1;
  if (!pattern(`^(?:${HERO}|wake)`).test(lead)) return undefined;
  return /^ (poorer|lighter)\b/.test(trail) ? -1 : /^ richer\b/.test(trail) ? 1 : undefined;
}

function change(
  verb: "gold" | "xp" | "luck" | "hp",
  sign: number | undefined,
  formula: string,
  shown: string,
): NamedEffect | undefined {
  if (sign === undefined) return undefined;
  const signed = sign > 0 ? formula : `-${bracketed(formula)}`;
  return { label: `${sign > 0 ? "Gain" : "Lose"} ${shown}`, step: { [verb]: plain(signed) } as PastimeStep };
}

const bracketed = (formula: string): string => (/[+-]/.test(formula.replace(/\(.*\)/, "")) ? `(${formula})` : formula);
const plain = (formula: string): string | number => (Number.isNaN(Number(formula)) ? formula : Number(formula));

function coins(mention: Mention): NamedEffect | undefined {
  const metal = (mention.groups.coin ?? "g").charAt(0).toLowerCase();
  const formula = COINS[metal] ? bracketed(mention.formula) + COINS[metal] : mention.formula;
  const shown = mention.shown.replace("…", `${metal}p`);
  if (owes(mention.lead)) return { label: `Owe ${shown}`, step: { owe: plain(formula) } };
  return change("gold", signOf(mention), formula, shown);
}

/** "Your" says whose it is, so it does not matter who takes it. */
function shareOfPurse({ lead, trail, groups: { share = "" } }: Mention): NamedEffect | undefined {
  const percent = SHARES[share.toLowerCase()] ?? share.replace(/ ?(%|percent)/i, "%");
  const taken = pattern(
    String.raw`\b(?:${LOSE}|los|donat|giv\w+ away|steal|stole|take|took|costs? you|(?:bilk|con|tak)\w+ you for|\w+ you (?:out )?of)(?:e?s|d|ed|ing)? $`,
  );
  const lost = taken.test(lead) || /^ (is |are )?(spent|gone|lost|stolen|missing)\b/i.test(trail);
  const sign = lost || (opensClause(lead) && /^\W*$/.test(trail)) ? -1 : gains(lead) ? 1 : undefined;
  return change("gold", sign, `@gold * ${percent}`, `${percent} of the purse`);
}

function jail({ formula, shown, groups: { unit = "day" } }: Mention): NamedEffect {
  const units = `${unit.toLowerCase()}${formula === "1" ? "" : "s"}`;
  return { label: `Jailed for ${shown.replace("…", units)}`, step: { effect: "Jailed", for: `${formula} ${units}` } };
}

function tie({ lead, groups: { role, bond = "" } }: Mention): NamedEffect | undefined {
  if (!makes(withoutEarlierItems(lead))) return undefined;
  const kind = bond.toLowerCase() === "enemy" ? "enemy" : "friend";
  const who =
    role && bond.toLowerCase() === "ally" && !/^(new|npc|\w+ful|strong|loyal) $/i.test(role) ? role.trim() : undefined;
  const label = `Make ${kind === "enemy" ? "an" : "a"} ${kind}${who ? `: ${who}` : ""}`;
  return { label, step: { meet: who ?? "somebody", tie: kind } };
}

const counting =
  (verb: "xp" | "luck" | "hp", noun: string, sign: (mention: Mention) => number | undefined = signOf) =>
  (mention: Mention): NamedEffect | undefined =>
    change(verb, sign(mention), mention.formula, mention.shown.replace("…", noun));

const KINDS: readonly (readonly [string, (mention: Mention) => NamedEffect | undefined])[] = [
  [`${AMOUNT} ?(?<coin>[gsc]p|gold|silver|copper)(?: pieces?| coins?)?${PER_LEVEL}${ENDS}`, coins],
  [
    String.raw`(?<share>\b\d{1,3} ?(?:%|percent)|\b(?:${Object.keys(SHARES).join("|")}))(?: of)? (?:your|\{hero\}'s) (?:total |remaining |current )?(?:wealth|gold|money|coins?|cash|purse)\b`,
    shareOfPurse,
  ],
  [`${AMOUNT} ?(?:bonus |extra )?(?:xp|experience(?: points?)?)${PER_LEVEL}${ENDS}`, counting("xp", "XP")],
  [`${AMOUNT} luck(?: tokens?| points?)?${ENDS}`, counting("luck", "luck")],
  [
    `${AMOUNT} ?(?:hp|hit points?)${PER_LEVEL}${ENDS}`,
    counting("hp", "HP", (it) => (heals(it.lead) ? 1 : loses(it.lead) ? -1 : undefined)),
  ],
  [
    String.raw`${AMOUNT} (?:points? of )?(?:(?!str|dex|con|int|wis|cha|abil|extra|more|less|add)\w+ )?damage${ENDS}`,
    counting("hp", "HP", ({ lead }) => (suffers(lead) ? -1 : undefined)),
  ],
  [`${SPAN} in ${JAIL}`, (it) => (serves(it.lead) || opensClause(it.lead) ? jail(it) : undefined)],
  [SPAN, (it) => (isJailed(it.lead) ? jail(it) : undefined)],
  [String.raw`\ban? (?<role>(?:[a-z]+ ){1,2}?)??(?<bond>ally|friend|enemy)${ENDS}`, tie],
];
const FINDERS = KINDS.map(([source, read]) => [pattern(source, "gi"), read] as const);

function mentionOf({ 0: words, groups = {}, index, input }: RegExpExecArray, dice: readonly string[]): Mention {
  const typed = (groups.amount ?? "1").toLowerCase();
  const sum = /^[a-z]+$/.test(typed)
    ? String(Math.max(0, NUMBERS.indexOf(typed)) + 1)
    : typed
        .replaceAll(",", "")
        .replace(/ ?([×x*+−-]) ?/g, (_, mark: string) => ` ${"×x".includes(mark) ? "*" : mark.replace("−", "-")} `)
        .replace(/\bd/g, "1d");
  const shown = sum.replace(/@roll(\d)/g, (_, place) => bracketed(dice[place - 1] ?? "")).replace(/ ?\* ?/g, " × ");
  return {
    lead: input.slice(0, index),
    trail: input.slice(index + words.length),
    groups,
    formula: groups.level ? `${bracketed(sum)} * @level` : sum,
    shown: `${shown} …${groups.level ? " per level" : ""}`,
  };
}

function isSound({ formula }: Mention): boolean {
  try {
    checkNumber(usualNames(), formula, true);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** In the order of the words. Dice in `[[ ]]` are not rolled again: the effect takes the number that was told. */
export function effectsNamedIn(rowText: string): NamedEffect[] {
  if (rowText.length > LONGEST_ROW) return [];
  return plainSentences(rowText).flatMap(({ text, dice }) =>
    FINDERS.flatMap(([finder, read]) =>
      [...text.matchAll(finder)].flatMap((match) => {
        const mention = mentionOf(match, dice);
        const effect = read(mention);
        return effect && isSound(mention) ? { at: match.index, effect } : [];
      }),
    )
      .sort((a, b) => a.at - b.at)
      .map(({ effect }) => effect),
  );
}
