// Where a night out is spent, and who is there to meet the party.
import { type HeroId, Ledger, Places, type Play, TownScene } from "../../system.ts";
import { BACK_AGAIN, FIRST_VISIT, IN_DISGUISE, KEPT_OUT, SETTING_OUT } from "./words/nights.ts";

export function tellOpening(play: Play, heroes: readonly HeroId[]): void {
  const { tavern, keeper, news, ban } = new Places(play).goOut(heroes);
  if (ban) {
    const blank = (name: string): string | undefined => (name === "@tavern" ? ban.tavern.name : undefined);
    new TownScene(play, { heroes: [ban.hero], blank }).tell(ban.tavern.id === tavern.id ? IN_DISGUISE : KEPT_OUT);
  }
  const scene = new TownScene(play, { heroes });
  scene.tell(SETTING_OUT);
  if (tavern.visits > 0) scene.tell(news ? [news] : BACK_AGAIN);
  else {
    if (tavern.character) play.say(tavern.character);
    scene.bring(keeper).tell(FIRST_VISIT).recall("first served the party at {tavern}");
  }
  new Ledger(play).bringDue();
}
