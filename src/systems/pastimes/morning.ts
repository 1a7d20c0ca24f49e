// The morning after any pastime that takes a night. Its words fit a vigil as well as a feast, and put nobody in a bed.
import { befall, type Consequence, type HeroId, type Play, sleepOffTheNight, TownScene } from "../../system.ts";

const DAYBREAKS = [
  "Morning comes to {town}, with every bell that it owns.",
  "The sun gets up over {town}, and starts asking questions.",
  "A cock crows in {town}. Somebody throws a boot, and it crows again.",
  "The first carts come into {town}, and each of them finds the loose cobble.",
  "Day breaks over {town}, smelling of bread and wet ashes.",
  "All over {town} the shutters go up, and the night is swept into the gutter.",
  "Grey light creeps through {town}, putting everything back where it was. Nearly everything.",
  "The last lamp in {town} is put out by somebody who has seen it all before.",
  "Morning comes, without being asked, and has brought birds.",
  "The sky goes grey, then pink, and then a good deal too bright.",
];

const RECKONINGS = [
  "{hero} {takes|take} stock.",
  "{hero} {goes|go} over the night, from the beginning.",
  "{hero} {blinks|blink} at the daylight, and {counts|count} fingers.",
  "For {hero}, it is time to see what the night has left behind.",
  "{hero} {decides|decide} how much of it to tell, and to whom.",
  "{hero} {begins|begin} to think seriously about breakfast.",
];

/** The clock moves, and what the night kept for the morning befalls those who were out. */
export function breakDay(play: Play, heroes: readonly HeroId[], atDawn: readonly Consequence[]): void {
  play.say("The morning after", { tone: "heading" });
  if (heroes.length > 0) new TownScene(play, { heroes }).tell(DAYBREAKS).tell(RECKONINGS);
  sleepOffTheNight(play);
  for (const consequence of atDawn) befall(play, consequence);
}
