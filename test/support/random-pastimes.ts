// Pastimes made at random, from parts that are mostly sound.
import fc from "fast-check";

const oneOf = fc.constantFrom;
const some = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });

const NAMES = ["@a", "@b", "@n", "@gold", "@xp", "@hp", "@owed", "@successes", "@roll", "@reputation", "@ailments"];
const CALLS = ['counter("Heat")', 'towncounter("Heat")', 'has("Sore")', 'ties("friend")', "0", "1", "2", "0.5", "-3"];
const ODD_WORDS = [
  "__proto__",
  "constructor",
  "{hero}",
  "{@a} {person} of {town}",
  "[[1d4]]",
  "# - : ' \" \\",
  " null",
  "日本語",
  "Jailed",
  "Hangover",
  "Unconscious",
];

/** A `small` one has so few dice that every sequence of them can be played, and nothing that the odds leave out. */
export function randomPastimes(small) {
  const dice = small ? ["1d2", "1d3"] : ["1d6", "2d6kh1", "4dF", "d%", "(@a)d(@b)", "1000000"];
  const atom = oneOf(...NAMES, ...CALLS, ...dice);
  const operator = oneOf("+", "-", "*", ">", "=", "and", ...(small ? [] : ["/"]));
  const formula = fc.oneof(
    atom,
    fc.tuple(atom, operator, atom).map((parts) => parts.join(" ")),
  );
  const words = small ? oneOf("Sore") : oneOf("Sore", "Heat", ...ODD_WORDS);
  const name = oneOf("a", "b");
  const span = oneOf("1 hour", "2 days", ...(small ? [] : ["1d4 weeks", "@a days"]));
  const amounts = ["gold", "gold", "xp", "owe", "hp", "reputation", ...(small ? [] : ["luck", "boons"])];
  const deed = fc.oneof(
    ...amounts.map((verb) => some({ [verb]: formula })),
    some({ set: name, to: formula }),
    some({ counter: oneOf("Heat"), add: formula }, { of: oneOf("hero", "town") }),
    some({ effect: words }, { for: span, ailment: fc.boolean(), modifiers: oneOf(["check=-5"], ["check=+9"]) }),
    some({ meet: words }, { tie: oneOf("friend", "enemy") }),
    some({ outcome: oneOf("won", "lost", "{@a}") }),
    oneOf({ cure: "ailment" }),
    ...(small
      ? []
      : [some({ counter: words, add: formula }), ...["say", "secret", "todo"].map((verb) => some({ [verb]: words }))]),
  );
  const stepsOf = (depth, maxLength = 2) => {
    if (depth === 0) return fc.array(deed, { minLength: 1, maxLength });
    const steps = stepsOf(depth - 1);
    const option = (label) => some({ label: oneOf(label), steps }, { if: oneOf("@a", "@gold > 50") });
    const step = fc.oneof(
      deed,
      deed,
      some({ if: formula, steps }, { else: steps }),
      some({
        by: formula,
        bands: fc.tuple(some({ range: oneOf("1 or less"), steps }), some({ range: oneOf("2+"), steps })),
      }),
      some({ repeat: oneOf(2, "1d2"), steps }, { while: formula }),
      some({ choose: words, options: fc.tuple(option("One"), option("Two"), option("Three")) }, { picks: oneOf(1, 2) }),
      some(
        { check: oneOf("persuasion", "con-save") },
        { dc: oneOf(12, "@a"), as: name, natural: name, advantage: oneOf(true, "@a"), pass: steps, fail: steps },
      ),
      some({ table: oneOf("T") }, { plus: formula, as: name }),
      ...(small ? [] : [some({ later: span, label: words, steps }), some({ save: oneOf("poison") }, { fail: steps })]),
    );
    return fc.array(step, { minLength: 1, maxLength });
  };
  const row = (range) =>
    some(
      { range: oneOf(range), text: oneOf("{hero} rolls.", "It is [[1d2]].") },
      { steps: fc.oneof(stepsOf(0), oneOf([{ set: "a", to: "@roll1" }])) },
    );
  const table = some(
    { name: oneOf("T"), dice: oneOf("1d2"), rows: fc.tuple(row(1), row("2+")) },
    { secret: fc.boolean() },
  );
  const start = [
    { set: "a", to: 1 },
    { set: "b", to: 2 },
  ];
  return some(
    { steps: stepsOf(small ? 1 : 3, 4).map((steps) => [...start, ...steps]), tables: fc.tuple(table) },
    { takes: oneOf("a night", "@n days"), cost: oneOf({ each: 5 }, { daily: "@n" }) },
  ).map((keys) => ({
    pastime: 1,
    id: "test",
    name: "Test",
    asks: [{ name: "n", kind: "number", min: 1, max: 9, default: 2 }],
    ...keys,
  }));
}
