// A component is drawn again only when its props, its state or a signal that it reads has changed.
// @preact/signals sees to that for any component that reads a signal, so this has each of them read one.
import { signal } from "@preact/signals";
import { options, type VNode } from "preact";

const constant = signal();
/** Preact calls `__r` just before a component, and @preact/signals starts there to note what it reads. */
const hooks = options as { __r?(vnode: VNode): unknown };
const startNoting = hooks.__r;

hooks.__r = (vnode) => {
  startNoting?.(vnode);
  return constant.value;
};
