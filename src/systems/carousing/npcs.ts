import { type HeroId, meetSomeone, type Play } from "../../system.ts";

/** Makes someone up and keeps them in the campaign. Players hear the name, and the GM gets the rest. */
export function introduceNpc(play: Play, heroes: readonly HeroId[], role: string): string {
  const { name, story } = meetSomeone(play, role, `Met ${play.name(...heroes)} while carousing.`);
  play.say(`The name is ${name}.`, { hero: heroes.length === 1 ? heroes[0] : undefined });
  play.confide(story, { tone: "note" });
  return name;
}
