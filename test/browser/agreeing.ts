// What a screen says, held against a view of the same viewer that was read from the store.

/** Runs in the page. A value that is being typed, or was refused, is the user's and not the campaign's. */
function readScreen() {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const words = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";
  const each = (selector, within = document) => all(selector, within).map(words);
  const ofHeroes = (selector, name, read) => all(selector).map((card) => [words(card.querySelector(name)), read(card)]);
  const faces = (within) => all(".die", within).map((die) => words(die) || String(all("circle", die).length));
  return {
    clocks: each(".clock, .timeline .now .soft"),
    glances: ofHeroes(".glance", "strong", (card) => each(".glance-hp, .count, .effect-tags .tag", card)),
    drinkers: ofHeroes(".drinker:not(.out)", "strong", (card) => words(card.querySelector("small"))),
    night: ofHeroes("[aria-label='The night'] .carousers > li", ".clip", (card) => each("small", card)),
    outing: ofHeroes(".outing + .carousers > li", ".clip", (card) => each("small", card)),
    changes: ofHeroes(".changes > li", "h3", (card) => each(".change, p.soft, .effect-tags .tag", card)),
    values: all(".value :is(input, select):not(:focus, [aria-invalid=true])").map((box) => [box.ariaLabel, box.value]),
    tokens: all(".tokens").map((list) => each("li.on", list)),
    boards: each(".board h2"),
    due: each(".timeline li:not(.now, .empty)"),
    told: all("[data-told]:not(dialog .stack *)").map((list) => [list.dataset.told, words(list), faces(list)]),
    thrown: all(".big-dice:not(.idle)").map(faces),
    totals: each(".board :is(.turn, .outing-words) p"),
    debts: each(".ledger p:has(> strong)"),
    offered: each(".dock button"),
    odds: each(".dock .odds p"),
    announced: each("[data-announcer] p"),
    asked: all(".dock").map((dock) => each(".prompt h2", dock)),
    everything: words(document.body),
  };
}

const tidy = (text) => text.replace(/\s+/g, " ").trim();
const linesIn = (scenes) => scenes.flatMap(({ lines }) => lines);

/** A throw of real dice, or of many, is drawn as its sum. */
const facesOf = ({ faces, sum }) => (faces?.length <= 6 ? faces : [sum]).map(String);

function tagsOf({ dead, effects }) {
  const shown = effects.filter(({ id }) => id !== "boon");
  return [...(dead ? ["Dead"] : []), ...shown.map(({ name, left }) => (left ? `${name}, ${left}` : name))];
}

/** What each kind of card must say of a hero. */
function cardsOf(hero, { rules: { coin }, sitting }) {
  const { hp, hpMax, tempHp, luck, boons, gold, xp, debts = [] } = hero;
  const count = (number, of) => `${number.toLocaleString("en-GB")} ${of}`;
  const changes = sitting?.changes.filter((change) => change.hero === hero.id) ?? [];
  const owes = debts.map(({ to, gp }) => `${gp} ${coin} to ${to}`).join(", ");
  return {
    glances: [
      `${hp}/${hpMax}${tempHp > 0 ? ` +${tempHp}` : ""} HP`,
      count(luck, "luck"),
      boons > 0 && count(boons, boons === 1 ? "boon" : "boons"),
      count(gold, coin),
      xp > 0 && count(xp, "XP"),
      ...tagsOf(hero),
    ].filter(Boolean),
    drinkers: hero.conscious ? (hero.drinking?.name ?? "Sober") : "Under the table",
    night: [`${luck} luck`],
    outing: changes.map(({ what, from, to }) => `${what} ${to > from ? "+" : "−"}${+Math.abs(to - from).toFixed(2)}`),
    changes: [
      ...changes.map(({ what, from, to }) => `${what} ${from} to ${to}`),
      owes && `Owes ${owes}.`,
      ...tagsOf(hero),
    ].filter(Boolean),
  };
}

/** Each is what is compared, what the screen says, and what it should. */
function* sheetsAndBoards(shown, { view, debts }) {
  const { time, characters, rules, panels, timeline, sitting } = view;
  yield ["the clock", [...new Set(shown.clocks)], [time]];
  for (const kind of ["glances", "drinkers", "night", "outing", "changes"])
    for (const [name, says] of shown[kind]) {
      const hero = characters.find((each) => each.name === name);
      yield [`${kind}: ${name}`, says, hero && cardsOf(hero, view)[kind]];
    }
  for (const [label, value] of shown.values) {
    const pairs = characters.flatMap((hero) => rules.sheet.map((row) => [hero, row]));
    const [hero, row] = pairs.find(([{ name }, row]) => `${row.label} of ${name}` === label.replace(", a default", ""));
    yield [label, value, String(hero.values[row.name] ?? "")];
  }
  const standing = panels.flatMap(({ tokens = [] }) => tokens.flatMap(({ label, on }) => (on ? label : [])));
  for (const tokens of shown.tokens) yield ["the tokens", tokens, standing];
  for (const title of shown.boards) yield [`the board "${title}"`, true, panels.some((each) => each.title === title)];
  for (const line of shown.due)
    yield [`"${line}"`, true, timeline.some(({ text, left, time }) => line.endsWith(`${text}in ${left} · ${time}`))];
  for (const total of shown.totals)
    yield [`the total "${total}"`, true, panels.some(({ lines }) => lines.join(" ") === total)];
  for (const faces of shown.thrown) yield ["the throw", faces, sitting?.throw && facesOf(sitting.throw.roll)];
  const owed = debts.map(({ name, to, gp }) => `${name} owes ${to} ${gp} ${rules.coin}`);
  for (const debt of shown.debts) yield [`the debt "${debt}"`, true, owed.includes(debt)];
}

function* wordsAndDice(shown, { view, secrets, odds }) {
  const { waiting, story, unfinished, now, next } = view;
  const scenes = [...story, ...unfinished];
  const lines = new Map(linesIn(scenes).map((line) => [line.id, line]));
  // A page keeps scenes that are older than any in a view, and the word of an undo is in no scene.
  const isKept = (id) => Number.parseInt(id, 10) >= (story[0]?.number > 1 ? Number(story[0].id) : 0);
  for (const [told, words, faces] of shown.told) {
    const ids = told.split(" ");
    for (const id of ids.filter(isKept))
      yield [`line ${id} in "${words.slice(0, 80)}"`, true, lines.has(id) && words.includes(tidy(lines.get(id).text))];
    const rolls = ids.flatMap((id) => lines.get(id)?.rolls?.slice(0, 3) ?? []);
    if (ids.every(isKept)) yield [`the dice of "${words.slice(0, 80)}"`, faces, rolls.flatMap(facesOf)];
  }
  const latest = linesIn(scenes.filter(({ id }) => now.includes(id))).flatMap(({ text }) => tidy(text) || []);
  const mine = waiting.filter((question) => question.mine).map(({ prompt }) => tidy(prompt));
  yield ["what is announced", shown.announced, [...latest, ...mine.slice(0, 1)]];
  if (view.viewer.role === "screen")
    for (const text of latest) yield [`"${text}"`, shown.told.some(([, words]) => words.includes(text)), true];
  for (const [asked = ""] of shown.asked)
    if (mine.length > 0) yield [`the question "${asked}"`, true, mine.some((prompt) => asked.startsWith(prompt))];
    else if (!next) yield ["the question", asked, ""];
  const offers = mine.length === 1 || (next && shown.offered.some((words) => words.startsWith(next.label)));
  for (const words of odds && offers ? shown.odds : [])
    yield ["the odds", words, tidy(`${odds.title}: ${odds.phrase}. ${odds.lines.join(" ")}`)];
  for (const secret of secrets) yield [`the secret "${secret}"`, shown.everything.includes(secret), false];
}

/** The lines that the GM was told and this viewer was not. */
function keptFrom(view, gmView) {
  const open = JSON.stringify(view);
  const secret = linesIn([...gmView.story, ...gmView.unfinished]).filter(({ secret, text }) => secret && text);
  return secret.flatMap(({ text }) => (open.includes(JSON.stringify(text).slice(1, -1)) ? [] : tidy(text)));
}

/** What a screen is held against, from the library's viewpoint for its viewer. */
export async function storedFor(viewpoint, campaign) {
  const view = viewpoint.view();
  const link = view.odds && (view.waiting.find(({ mine }) => mine) ?? view.next)?.odds;
  const [odds, { debts }] = await Promise.all([link && viewpoint.odds(link), viewpoint.town()]);
  return { view, odds, debts, secrets: keptFrom(view, campaign.view()) };
}

/** `faults` are sentences. `compared` is what was looked at, so that a caller can tell that the page had it at all. */
export async function compare(page, stored) {
  const shown = await page.evaluate(readScreen);
  const made = [...sheetsAndBoards(shown, stored), ...wordsAndDice(shown, stored)];
  const faults = made
    .map(([what, ...sides]) => [what, ...sides.map((side) => JSON.stringify(side))])
    .flatMap(([what, says, stored]) => (says === stored ? [] : `${what}: shown ${says}, stored ${stored}`));
  return { faults, compared: made.map(([what]) => what) };
}
