import { A_NIGHT, formatDuration, type Pastime, PastimeRules, type PastimeTerms, type Play } from "../../system.ts";

/** Asks the GM whether a player's pastime may move the clock, and says on what terms. */
export function gmAllows(play: Play, pastime: Pastime, turns: readonly PastimeTerms[]): boolean {
  const heroes = turns.map(({ hero }) => hero);
  const time =
    pastime.takes === A_NIGHT ? "the night" : formatDuration(Math.max(...turns.map(({ minutes }) => minutes)));
  const answers = new PastimeRules(pastime).answers(play, turns[0] as PastimeTerms).map(({ text }) => ` ${text}.`);
  const wish = `spend ${time} on “${pastime.name}”`;
  play.note(`${play.name(...heroes)} would like to ${wish}, with the GM's leave.`);
  const options = [
    { id: "yes", label: `Let ${time} pass` },
    { id: "no", label: "Not now" },
  ];
  const prompt = `May ${play.name(...heroes)} ${wish}?${answers.join("")} The clock moves for everyone.`;
  return play.choose({ key: "leave", prompt, options }) === "yes";
}
