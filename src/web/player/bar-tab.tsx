import type { VNode } from "preact";
import { BarBoard, sitting, useOrder } from "../pastimes/bar/bar.tsx";
import { latestLines } from "../story.ts";
import { Changes } from "../ui/hero/changes.tsx";
import { Telling } from "../ui/story/telling.tsx";

export function BarTab(): VNode {
  return (
    <>
      <BarBoard order={useOrder()} />
      <Telling lines={latestLines(sitting())} />
      <Changes entries={sitting()} />
    </>
  );
}
