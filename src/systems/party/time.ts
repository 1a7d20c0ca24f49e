import { advanceTo, defineCommand, field, formatClock, formatDuration, longRest, shortRest } from "../../system.ts";

const SPANS = ["10m", "1h", "morning", "evening", "1d", "1w"].map((id) => ({ id, label: id }));

export const wait = defineCommand({
  id: "wait",
  title: "Let time pass",
  help: "Move the clock on by a duration, or to a time of day. Effects end and timers fire on the way. Nobody heals.",
  examples: ["wait 2h", "wait morning", "wait 14:30", 'wait "3 months"'],
  who: "gm",
  movesClock: true,
  input: {
    duration: field.duration({
      label: "How long",
      help: "90m, 2h, 1d, 1w, 3mo, 1y, morning, evening or 14:30",
      positional: true,
      options: SPANS,
      orUntil: true,
    }),
  },
  run(play, { duration }) {
    advanceTo(play, play.clock + duration);
    play.note(`After ${formatDuration(duration)}, it is ${formatClock(play.clock)}.`);
  },
});

export const rest = defineCommand({
  id: "rest",
  title: "Rest",
  help: "Take a short or a long rest somewhere safe. Sleep in a dungeon has rules of its own.",
  examples: ["rest short", "rest long"],
  who: "gm",
  movesClock: true,
  input: { length: field.choice({ label: "Length", noun: "rest", options: ["short", "long"], positional: true }) },
  run(play, { length }) {
    play.note(`The party takes a ${length} rest of ${formatDuration(play.game.rests[length])}.`);
    if (length === "short") shortRest(play);
    else longRest(play);
    play.note(`It is ${formatClock(play.clock)}.`);
  },
});
