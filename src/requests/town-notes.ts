// The town as a folder of linked notes. It is written from a viewer's own views, so the players' holds no secret.
import type { Campaign } from "../campaign/campaign.ts";
import { paragraphMarkdown } from "../formats/story-text.ts";
import { textToMarkdown as plain } from "../formats/text/markdown-text.ts";
import { noteOf, section, titler, type VaultNote } from "../formats/vault.ts";
import { capitalised, fileStem, formatClock, signed, type Viewer, type World } from "../kernel/index.ts";
import { cardsOf, isMet, PEOPLE, type PersonCard, sceneOf } from "../rules/index.ts";
import { type DebtView, type LooseEndView, type TownView, viewTown } from "./town-view.ts";

export interface TownNotes {
  readonly folder: string;
  readonly notes: readonly VaultNote[];
}

/** The title of everything that has a note. */
type Titles = ReadonlyMap<object, string>;

interface Sources extends TownView {
  readonly world: World;
  readonly people: readonly PersonCard[];
  readonly titles: Titles;
}

/** Whoever has no note, having been forgotten, is named in plain words. */
function link({ titles }: Sources, thing: object | undefined, name: string = ""): string {
  return thing ? `[[${titles.get(thing)}]]` : plain(name);
}

function heroLink(sources: Sources, hero: string): string {
  return link(sources, sources.world.hero(hero));
}

/** A player's view numbers nobody, so there a name must do. */
function isOwed({ person, to }: DebtView, { id, name }: PersonCard): boolean {
  return id === undefined ? to === name : id === person;
}

function debtLine(sources: Sources, debt: DebtView): string {
  const { hero, to, gp, time, overdue, secret } = debt;
  const creditor = sources.people.find((person) => isOwed(debt, person));
  const when = `${overdue ? "overdue since" : "due on"} ${time}${secret ? ", unknown to the players" : ""}`;
  return `${heroLink(sources, hero)} owes ${link(sources, creditor, to)} ${gp} ${sources.world.game.coin}, ${when}.`;
}

function comingLine(sources: Sources, end: LooseEndView): string {
  const person = sources.people.find(({ id }) => id === end.person);
  const cast = [heroLink(sources, end.hero), link(sources, person, end.who)].filter(Boolean).join(", ");
  return `${plain(capitalised(end.when))}: ${plain(sceneOf(end))} (${cast})`;
}

function outstanding(
  sources: Sources,
  about: (thing: DebtView | LooseEndView) => boolean,
): ReturnType<typeof section>[] {
  const debts = sources.debts.filter(about).map((debt) => debtLine(sources, debt));
  const coming = (sources.gm?.coming ?? []).filter(about).map((end) => comingLine(sources, end));
  return [section("Debts", debts), section("What is coming", coming)];
}

function personNote(sources: Sources, person: PersonCard): VaultNote {
  const { id, name, pronouns, looks, story, want, secret, met, ties, history } = person;
  const home = sources.towns.find((town) => town.name === person.town);
  const kept = sources.towns.flatMap(({ taverns }) => taverns).find((each) => keeps(person, each));
  const places = [home && `Of ${link(sources, home)}.`, kept && `Keeps ${link(sources, kept)}.`];
  return noteOf("People", sources.titles.get(person) as string, "person", [
    paragraphMarkdown(`${name} (${pronouns})${looks && `, ${looks}`}.${met === false ? " Not yet met." : ""}`),
    places.filter(Boolean).join(" "),
    ...(story?.split(/\n+/) ?? []).map(paragraphMarkdown),
    want && `Wants ${plain(want)}.`,
    secret && `> [!warning]- In secret\n> ${paragraphMarkdown(capitalised(secret))}.`,
    section(
      "Ties",
      ties.map(({ hero, tie }) => `${heroLink(sources, hero)}'s ${tie}`),
    ),
    ...outstanding(sources, (thing) => ("gp" in thing ? isOwed(thing, person) : thing.person === id)),
    section(
      "History",
      history.toReversed().map(({ time, text }) => `${time}: ${plain(text)}.`),
    ),
  ]);
}

function keeps(person: PersonCard, tavern: { readonly name: string; readonly keeper?: string }): boolean {
  return person.keeps === tavern.name && person.name === tavern.keeper;
}

function townNotes(sources: Sources, town: TownView["towns"][number]): VaultNote[] {
  const { name, size, road, taverns, reputations } = town;
  const locals = sources.people.filter((person) => person.town === name);
  const inns = taverns.map((tavern) => {
    const keeper = sources.people.find((person) => keeps(person, tavern));
    return noteOf("Taverns", sources.titles.get(tavern) as string, "tavern", [
      `${road ? "On" : "In"} ${link(sources, town)}${keeper ? `, kept by ${link(sources, keeper)}` : ""}.`,
      paragraphMarkdown(tavern.character),
      `It is known for ${plain(tavern.feature)}, and pours ${plain(tavern.drink)}.`,
    ]);
  });
  const own = noteOf("Towns", sources.titles.get(town) as string, "town", [
    road ? "Between the towns." : `A ${size}.`,
    section(
      "Taverns",
      taverns.map((tavern) => link(sources, tavern)),
    ),
    section(
      "Reputations",
      reputations.map(({ hero, reputation }) => `${heroLink(sources, hero)}: ${signed(reputation)}`),
    ),
    section(
      "People",
      locals.map((person) => `${link(sources, person)}${person.role && `, ${plain(person.role)}`}`),
    ),
  ]);
  return [own, ...inns];
}

function heroNote(sources: Sources, hero: World["state"]["heroes"][number]): VaultNote {
  const ties = sources.people.flatMap((person) =>
    person.ties.flatMap((each) => (each.hero === hero.id ? `${link(sources, person)}, ${each.tie}` : [])),
  );
  return noteOf("Heroes", sources.titles.get(hero) as string, "hero", [
    section("Ties", ties),
    ...outstanding(sources, (thing) => thing.hero === hero.id),
  ]);
}

export function townNotesOf(campaign: Pick<Campaign, "head" | "worldFor">, viewer: Viewer): TownNotes {
  const [world, gm] = [campaign.worldFor(viewer), viewer.role === "gm"];
  const { heroes } = world.state;
  const view = viewTown(world, viewer);
  const known = world.all(PEOPLE).filter((person) => gm || isMet(world, person));
  const people = cardsOf(world, known, gm, Number.POSITIVE_INFINITY);
  // By name and by age, so that a title stays with its thing from one export to the next.
  const towns = view.towns.toSorted((a, b) => a.name.localeCompare(b.name));
  const named = [campaign.head, ...heroes, ...towns, ...towns.flatMap(({ taverns }) => taverns), ...people];
  const title = titler();
  const titles = new Map(named.map((thing) => [thing, title(capitalised(thing.name))]));
  const sources = { ...view, world, people, titles };
  const index = noteOf("", titles.get(campaign.head) as string, "campaign", [
    `As of ${formatClock(world.clock)}.`,
    section(
      "Tonight's hooks",
      view.gm?.hooks.map(({ text, when }) => `${plain(capitalised(when))}: ${plain(text)}`) ?? [],
    ),
    section(
      "Towns",
      view.towns.map((town) => `${link(sources, town)}${town.here ? ", where the party is" : ""}`),
    ),
    section(
      "Heroes",
      heroes.map((hero) => link(sources, hero)),
    ),
    ...outstanding(sources, () => true),
  ]);
  return {
    folder: `${fileStem(campaign.head.name)}-town${gm ? "-gm" : ""}`,
    notes: [
      index,
      ...towns.flatMap((town) => townNotes(sources, town)),
      ...heroes.map((hero) => heroNote(sources, hero)),
      ...people.map((person) => personNote(sources, person)),
    ],
  };
}
