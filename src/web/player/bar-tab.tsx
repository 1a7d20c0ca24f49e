import type { VNode } from "preact";
import { BarBoard, stay, useOrder } from "../pastimes/bar/bar.tsx";
import { BarTelling } from "../pastimes/bar/stay.tsx";
import { Changes } from "../ui/hero/changes.tsx";

export function BarTab(): VNode {
  return (
    <>
      <BarBoard order={useOrder()} />
      <BarTelling />
      <Changes sitting={stay()} />
    </>
  );
}
