import type { VNode } from "preact";
import { scenesOf } from "../../story.ts";
import { Changes } from "../../ui/hero/changes.tsx";
import { Telling } from "../../ui/story/telling.tsx";
import { playing } from "../sitting.ts";

/** What is being told at the bar, and of sleeping it off. Another pastime's ending does not follow the party in. */
export function BarTelling(): VNode | null {
  return <Telling scenes={playing("bar").sitting ? scenesOf() : []} />;
}

export function BarChanges(): VNode | null {
  return <Changes sitting={playing("bar").sitting} />;
}
