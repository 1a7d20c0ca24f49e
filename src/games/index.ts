import { fifth } from "./fifth.ts";
import { fifth2024 } from "./fifth-2024.ts";
import { fourth } from "./fourth.ts";
import { oldSchool } from "./old-school.ts";
import { shadowdark } from "./shadowdark.ts";

/** The games that every campaign can be made in. */
export const GAMES = [fifth, fifth2024, fourth, oldSchool, shadowdark] as const;

/** The id of the game for a campaign that names none. */
export const DEFAULT_GAME: string = fifth.id;
