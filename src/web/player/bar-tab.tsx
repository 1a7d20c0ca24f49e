import type { VNode } from "preact";
import { BarBoard, useOrder } from "../pastimes/bar/bar.tsx";
import { BarChanges, BarTelling } from "../pastimes/bar/stay.tsx";

export function BarTab(): VNode {
  return (
    <>
      <BarBoard order={useOrder()} />
      <BarTelling />
      <BarChanges />
    </>
  );
}
