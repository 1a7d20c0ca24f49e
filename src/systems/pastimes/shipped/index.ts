import type { Pastime } from "../../../system.ts";
import { gamble } from "./gamble.ts";

/** The pastimes that every campaign has. Each is only a document. */
export const SHIPPED: readonly Pastime[] = [gamble];
