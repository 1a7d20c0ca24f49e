// What each morning leaves behind in the town, by the id of its row's rule.
import type { TownScene } from "../../../system.ts";
import { BETROTHAL, CHARGE, DEER, ERRAND, TATTOO, TOKEN } from "./ideas.ts";
import { byFace, type Story } from "./story.ts";

const CHARGES = "murder; forgery; forgery; smuggling; smuggling; treason";
const BEDFELLOWS = "dog; dog; hen; hen; duck; piglet";

/** The morning's person is somebody of this trade. */
function foundBy(scene: TownScene, role: string, lines: readonly string[], did: string): TownScene {
  return scene.meet({ role, never: [] }).tell(lines).recall(did);
}

function callsAbout(scene: TownScene, what: string, line: string): void {
  scene.promise({ label: `{person} calls on {hero} about ${what}.`, days: [2, 8], ideas: ERRAND, lines: [line] });
}

function expectsWedding(scene: TownScene): void {
  scene.bind("lover").promise({
    label: "{person} expects to marry {hero}.",
    days: [20, 40],
    ideas: BETROTHAL,
    lines: [
      "The banns have been read in {town}, and {person} has come to measure {hero} for the wedding clothes.",
      "{person} has fixed the day, and brings {hero} three kinds of cake to choose between.",
      "{hero} is congratulated by a stranger, and learns that {person} has sent out the invitations.",
    ],
  });
}

function wakeBeside(scene: TownScene, mood: number | undefined): void {
  scene.meet({ rather: ["lover"] });
  scene.tell(
    scene.returns
      ? ["It is {person}.", "{hero} had been hoping for a stranger, but it is {person}."]
      : ["The name is {person}.", "A letter on the washstand is addressed to {person}, which saves asking."],
  );
  scene.brief().recall(mood === 1 ? "drove {hero} out of the house with a poker" : "woke up beside {hero}");
  if (mood === 1) scene.bind("enemy");
  else if (mood === 6) expectsWedding(scene);
  else if (mood === 4 || mood === 5) scene.bind("lover");
}

function leftToken(scene: TownScene, what: string, line: string): void {
  scene.promise({ label: `{hero} learns who ${what}.`, days: [6, 20], ideas: TOKEN, lines: [line] });
}

export const MORNING_STORIES: Readonly<Record<string, Story>> = {
  "carousing.accused"(scene, [face]) {
    const crime = byFace(face, CHARGES);
    foundBy(scene, "constable", ["The keys are held by {person}."], `locked {hero} up for ${crime}`);
    scene.liveDown(`the ${crime} charge`).promise({
      label: `{hero} must answer the charge of ${crime}.`,
      days: [7, 14],
      ideas: CHARGE,
      lines: ["The court is sitting, and {person} has come to walk {hero} there."],
    });
  },
  "carousing.temple"(scene) {
    foundBy(
      scene,
      "priest",
      ["The first one in is {person}.", "In comes the choir, led by {person}."],
      "found {hero} in one sock",
    );
    scene.liveDown("the morning in the temple");
  },
  "carousing.lock-up"(scene) {
    const lines = ["It is read out by {person}.", "{Person} has written it all down, and underlined some."];
    foundBy(scene, "constable", lines, "had {hero} in the lock-up").liveDown("the night in the lock-up");
  },
  "carousing.deer"(scene) {
    scene.liveDown("the business with the deer").promise({
      label: "The foresters find the deer that {hero} killed.",
      days: [2, 8],
      ideas: DEER,
      lines: [
        "Men in green are going from door to door in {town}, asking about a deer, and {hero}'s door is next.",
        "His lordship has counted his deer, and {hero} can hear the horns from here.",
      ],
    });
  },
  "carousing.alchemist"(scene) {
    const lines = [
      "{Person} leans out of the back door, and starts taking notes.",
      "{Person} asks whether it tasted more of tin or of thunder.",
    ];
    foundBy(scene, "alchemist", lines, "watched {hero} sleep off the slop bucket").liveDown("the alchemist's bucket");
  },
  "carousing.washing"(scene) {
    const lines = ["From an upstairs window, {person} watches it go.", "The name stitched inside is that of {person}."];
    scene.meet().tell(lines).recall("lost a line of washing to {hero}").liveDown("the borrowed washing");
    callsAbout(scene, "the washing", "{person} stops {hero} in the street, and would like those clothes back.");
  },
  "carousing.coffin"(scene) {
    const lines = ["The one who faints is {person}.", "{Person} asks who is going to pay for the candles."];
    foundBy(scene, "priest", lines, "very nearly buried {hero}").liveDown("the funeral");
  },
  "carousing.barn"(scene, [, face]) {
    const beast = byFace(face, BEDFELLOWS);
    const lines = [
      "The pitchfork in the doorway is held by {person}.",
      "{Person} has had to do the milking round them.",
    ];
    foundBy(scene, "farmer", lines, `found {hero} in the barn with the ${beast}`).liveDown(
      `the night with the ${beast}`,
    );
    callsAbout(scene, `the ${beast}`, `{person} has come to town to tell {hero} that the ${beast} is pining.`);
  },
  "carousing.dyed"(scene, [face]) {
    const lines = ["{Person} says that it will wear off by autumn.", "{Person} thinks it has taken beautifully."];
    foundBy(scene, "dyer", lines, "fished {hero} out from among the vats").liveDown("the bet at the dyer's");
    if (face === 7)
      callsAbout(scene, "the royal purple", "{person} has been fined for {hero}'s purple arms, and has come about it.");
  },
  "carousing.gamble": (scene) => scene.recall("played cards all night with {hero}").liveDown("the all-night card game"),
  "carousing.roof"(scene) {
    const lines = ["Below, with a ladder and some questions, is {person}.", "The house belongs to {person}."];
    scene.meet().tell(lines).recall("got {hero} down off the roof").warm().liveDown("the flood that never came");
  },
  "carousing.cart"(scene) {
    const lines = ["At the reins is {person}, and the next stop is nine miles on.", "{Person} charges for the ride."];
    foundBy(scene, "carter", lines, "carted {hero} out of town by mistake").liveDown("the ride out of town");
  },
  "carousing.bedside": (scene) => scene.recall("got {hero} nearly as far as bed").warm(),
  "carousing.tucked-in"(scene, [face]) {
    scene.recall("was shushed by {hero} for waking the bed's other occupant");
    if (face !== 6) return;
    scene.liveDown("the kidnapping of the saint").promise({
      label: "The temple wants its saint back from {hero}.",
      days: [1, 4],
      ideas: ERRAND,
      lines: ["A procession halts under {hero}'s window, with an empty litter, and waits."],
    });
  },
  "carousing.engaged"(scene) {
    scene
      .meet({ rather: ["lover"] })
      .tell([
        "Flowers arrive from {person}, and that settles it.",
        "There is a curtain ring on one finger, and the rest of the curtain is being worn by {person}.",
        "Downstairs, {person} is already choosing names.",
      ]);
    expectsWedding(scene.recall("got engaged to {hero}").liveDown("the engagement"));
  },
  "carousing.stable": (scene) =>
    scene.recall("found {hero} being charming to a horse").liveDown("the night in the stable"),
  "carousing.coach"(scene, [face]) {
    const lines = ["The coach is wanted, by {person}.", "On the seat opposite, tapping one foot, sits {person}."];
    foundBy(scene, "merchant", lines, "found {hero} asleep in the coach").liveDown("the night in the coach");
    if (face === 6)
      leftToken(scene, "was in the coach", "Somebody in a cloak is waiting for {hero}, and this time turns round.");
  },
  "carousing.bedfellow": (scene, [, mood]) => wakeBeside(scene, mood),
  "carousing.tattoo"(scene, [face]) {
    if (face === 1) scene.liveDown("the piglet");
    if (face === 4)
      scene
        .liveDown("the tattoo")
        .suggest("Have the other players vote on the new tattoo of {hero}, or use this.", TATTOO);
    if (face === 8)
      leftToken(scene, "left the keepsake", "The other half of {hero}'s keepsake is pushed under the door.");
  },
};
