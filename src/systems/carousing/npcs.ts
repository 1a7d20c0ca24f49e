import { castPerson, type HeroId, type Play, recordEncounter } from "../../system.ts";

/** Makes someone up and keeps them in the campaign. Players hear the name, and the GM gets the rest. */
export function introduceNpc(play: Play, heroes: readonly HeroId[], role: string): string {
  const { id, name } = castPerson(play, heroes[0], { role }).person;
  recordEncounter(play, id, `met ${play.name(...heroes)} on a night out`);
  play.say(`The name is ${name}.`, { hero: heroes.length === 1 ? heroes[0] : undefined });
  return name;
}
