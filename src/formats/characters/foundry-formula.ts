const TOKEN = /@[\w.-]*\w|\d*d\d+|\d+(?:\.\d+)?|[a-z]+|\S/gi;
const FUNCTIONS: ReadonlyMap<string, (...values: number[]) => number> = new Map(
  Object.entries({ floor: Math.floor, ceil: Math.ceil, round: Math.round, max: Math.max, min: Math.min }),
);
const LONGEST = 200;

/**
 * The fixed part of a bonus such as `+1`, `max(1, @abilities.cha.mod)` or `1d4 + @prof`. Dice count for nothing,
 * as on Foundry's sheet. It is NaN if the formula makes no sense, or `lookUp` gives NaN.
 */
export function evaluate(formula: string, lookUp: (path: string) => number): number {
  if (formula.length > LONGEST) return Number.NaN;
  const tokens = formula.replace(/\[[^[\]]*\]/g, "").match(TOKEN) ?? ["0"];
  let next = 0;

  function take(token: string): boolean {
    if (tokens[next] !== token) return false;
    next++;
    return true;
  }

  function factor(): number {
    if (take("-")) return -factor();
    if (take("+")) return factor();
    const token = tokens[next] ?? "";
    const call = FUNCTIONS.get(token);
    if (token !== "(") next++;
    if (token !== "(" && !call)
      return token[0] === "@" ? lookUp(token.slice(1)) : /^\d*d\d/i.test(token) ? 0 : Number(token || "?");
    const values = take("(") ? [sum()] : [];
    while (take(",")) values.push(sum());
    return take(")") ? (call ?? Number)(...values) : Number.NaN;
  }
  function product(): number {
    let value = factor();
    while (/^[*/]$/.test(tokens[next] ?? "")) value = tokens[next++] === "*" ? value * factor() : value / factor();
    return value;
  }
  function sum(): number {
    let value = product();
    while (/^[+-]$/.test(tokens[next] ?? "")) value += product();
    return value;
  }

  const value = sum();
  return next === tokens.length && Number.isFinite(value) ? value : Number.NaN;
}
