import { quote, Refusal } from "../../dice/index.ts";
import { counted } from "./words.ts";

export const HOUR = 60;
export const DAY: number = 24 * HOUR;
export const WEEK: number = 7 * DAY;
export const MONTH: number = 30 * DAY;
export const YEAR: number = 12 * MONTH;
export const LONGEST: number = 100 * YEAR;

const UNITS: readonly { name: string; minutes: number; spelling: RegExp }[] = [
  { name: "year", minutes: YEAR, spelling: /^(y|yrs?|years?)$/ },
  { name: "month", minutes: MONTH, spelling: /^(mos?|months?)$/ },
  { name: "week", minutes: WEEK, spelling: /^(w|wks?|weeks?)$/ },
  { name: "day", minutes: DAY, spelling: /^(d|days?)$/ },
  { name: "hour", minutes: HOUR, spelling: /^(h|hrs?|hours?)$/ },
  { name: "minute", minutes: 1, spelling: /^(m|mins?|minutes?)$/ },
];

/** Minutes in `90m`, `2h`, `1h30m`, `1.5 days` or `3 months`. */
export function parseDuration(text: string): number {
  const parts = /(\d+(?:\.\d+)?)\s*([a-z]+)(?:[\s,]*and\b)?[\s,]*/y;
  const wanted = text.trim().toLowerCase();
  let minutes = 0;
  do {
    const [, amount, word = ""] = (wanted.length <= 100 && parts.exec(wanted)) || [];
    const unit = UNITS.find(({ spelling }) => spelling.test(word));
    if (!unit) throw new Refusal("bad-input", `${quote(text)} is not a duration. Try 90m, 2h, 1d, 1w, 3mo or 1y.`);
    minutes += Number(amount) * unit.minutes;
  } while (parts.lastIndex < wanted.length);
  if (minutes > LONGEST) throw new Refusal("too-large", `${quote(text)} is over 100 years. Give a shorter time.`);
  if (minutes < 1 || Math.abs(minutes - Math.round(minutes)) > 1e-6) {
    throw new Refusal("bad-input", `The clock counts whole minutes, so ${quote(text)} will not do. Try 1m or more.`);
  }
  return Math.round(minutes);
}

/** "1 day 2 hours", which `parseDuration` reads back. `units` keeps only the largest few. */
export function formatDuration(minutes: number, units: number = UNITS.length): string {
  const parts: string[] = [];
  let left = minutes;
  for (const unit of UNITS) {
    const count = Math.floor(left / unit.minutes);
    if (count === 0 || (unit.minutes === WEEK && left % WEEK !== 0)) continue;
    parts.push(counted(count, unit.name));
    left -= count * unit.minutes;
  }
  return parts.slice(0, units).join(" ") || "0 minutes";
}

/** "Day 2, 08:00". */
export function formatClock(clock: number): string {
  const padded = (value: number): string => String(value).padStart(2, "0");
  return `Day ${Math.floor(clock / DAY) + 1}, ${padded(Math.floor((clock % DAY) / HOUR))}:${padded(clock % HOUR)}`;
}

export const MORNING: number = 8 * HOUR;
const EVENING: number = 18 * HOUR;

/** The minute of the day meant by `morning`, `evening` or `14:30`, if the text is one of those. */
export function parseTimeOfDay(text: string): number | undefined {
  const wanted = text.trim().toLowerCase();
  if (wanted === "morning") return MORNING;
  if (wanted === "evening") return EVENING;
  const [, hours, minutes] = /^(\d{1,2}):(\d\d)$/.exec(wanted) ?? [];
  if (hours === undefined) return undefined;
  if (Number(hours) < 24 && Number(minutes) < 60) return Number(hours) * HOUR + Number(minutes);
  throw new Refusal("bad-input", `${quote(text)} is not a time of day. Give one from 00:00 to 23:59.`);
}

/** The first time that the clock shows `timeOfDay`, at or after `earliest`. */
export function nextTimeOfDay(earliest: number, timeOfDay: number): number {
  return earliest + ((timeOfDay - (earliest % DAY) + DAY) % DAY);
}
