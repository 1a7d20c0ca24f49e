// The cells of a party's spreadsheet, as the sheet takes them. What is not understood is left for the sheet to refuse.

/** Three digits after one mark, which may be thousands or decimals: "1.250", "33,333". */
export const THREE_DIGITS: RegExp = /^[1-9]\d{0,2}[.,]\d{3}$/;
const EDITION = /\b\d(?:\.\d)?(?:e|(?:st|nd|rd|th) ed\w*)\b|\bd&d ?\d\b/gi;
const DIE_SIDES = [4, 6, 8, 10, 12];

/** A number without its unit, or a remark in brackets: "Level 4", "4th", "1,250 gp", "16 (+3)". */
export function bare(cell: string): string {
  return cell
    .normalize("NFKC")
    .replace(/^(?:level|lvl|lv)\.? ?(?=\d)|(\S) ?\([^()]*\)$|(\d) ?(?:st|nd|rd|th|gp|hp|xp)$/gi, "$1$2")
    .replace(/^[−–]/, "-");
}

/** `decimal` is the mark that is not taken for thousands in "1.250" or "1,250". Only gold has fractions. */
export function numberIn(cell: string, decimal?: "." | ","): string {
  const number = bare(cell);
  const grouped = /^[1-9]\d{0,2}(?:([,.'’ ])\d{3})(?:\1\d{3})*(?:[.,]\d\d?)?$/.exec(number)?.[1];
  const whole =
    grouped && !(grouped === decimal && THREE_DIGITS.test(number)) ? number.replaceAll(grouped, "") : number;
  const pointed = whole.replace(/^(\d+),(?=\d+(e[-+]?\d+)?$)/i, "$1.");
  return /^\d+(\.\d+)?e[-+]?\d\d?$/i.test(pointed) ? String(Number(pointed)) : pointed;
}

/** The mark that a number shows to be the decimal one, if it does: "12,5", "1,000,000". */
export function decimalMarkIn(cell: string): "." | "," | undefined {
  const [, decimal, thousands] = /([.,])(?:\d\d?|\d{4,})$|\d([.,])\d{3}\2/.exec(bare(cell)) ?? [];
  return (decimal as "." | "," | undefined) ?? (thousands ? (thousands === "." ? "," : ".") : undefined);
}

/** The score in "16", "16 (+3)", "+3 (16)" or "16/+3". A cell with one number gives that. */
export function scoreIn(cell: string): string {
  const pair = /^([-+]?\d{1,2}) ?(?:[([/|]|(?= )) ?([-+]?\d{1,2})[)\]]?$/.exec(
    cell.normalize("NFKC").replace(/[−–]/g, "-"),
  );
  const [, first = "", second = ""] = pair ?? [];
  if (!pair) return numberIn(cell);
  return /^[1-9]/.test(second) && (/^[-+]/.test(first) || Number(first) <= 5) && Number(second) > Number(first)
    ? second
    : first;
}

/** The levels in "Bard 3 / Rogue 2" or "Wizard (3)", which "Fighter (5e)" and "Monk (2024)" do not have. */
export function levelIn(classes: string): number | undefined {
  const plain = classes
    .replace(EDITION, "")
    .replace(/[([](?!(?:(?:level|lvl|lv)\.? ?)?\d\d?(?:st|nd|rd|th)?[)\]])[^()[\]]*[)\]]/gi, "");
  return plain
    .match(/\d+(?:\.\d+)?/g)
    ?.filter((number) => number.length < 3)
    .reduce<number | undefined>((sum, level) => (sum ?? 0) + Number(level), undefined);
}

/** Of "3d10 + 2d8", the die that there are most of. Under "Hit dice" a plain number may be only how many there are. */
export function hitDieIn(cell: string, counts: boolean, level: string | number | undefined): string | undefined {
  const pools = Array.from(
    cell.slice(0, 200).matchAll(/(\d*) ?[dw](\d+)/gi),
    ([, count, sides]) => [Number(count || 1), Number(sides)] as const,
  );
  const [most] = pools.sort((a, b) => b[0] - a[0] || b[1] - a[1]);
  if (most) return String(most[1]);
  const isCount = counts && /^\d/.test(cell) && (!DIE_SIDES.includes(Number(cell)) || Number(cell) === Number(level));
  return isCount ? undefined : cell;
}

/** Only the halves that were given: "20/31", "20 of 31", "20 (31)", or either in a column of its own. */
export function hitPointsIn(hp: string | undefined, hpMax: string | undefined): { hp?: string; hpMax?: string } {
  const [now, ...after] =
    hp
      ?.replace(/ ?\((\d+)\)$/, "/$1")
      .split(/\/| of /)
      .map((half) => numberIn(half.trim())) ?? [];
  const most = after.join("/") || (hpMax && numberIn(hpMax));
  return now === undefined ? { hpMax: most } : { hp: most ? `${now}/${most}` : now };
}

export function poisonIn(cell: string): string {
  if (/^(resist|yes$|y$|true$|x$)/i.test(cell)) return "resistant";
  return /^immun/i.test(cell) ? "immune" : /^(no|n|false|normal)$/i.test(cell) ? "none" : cell;
}
