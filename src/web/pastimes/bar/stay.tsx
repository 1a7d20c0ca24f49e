import type { VNode } from "preact";
import { scenesOf } from "../../story.ts";
import { Telling } from "../../ui/story/telling.tsx";
import { stay } from "./bar.tsx";

/** What is being told at the bar. The last pastime's ending does not follow the party in. */
export function BarTelling(): VNode | null {
  return <Telling scenes={stay() ? scenesOf() : []} />;
}
