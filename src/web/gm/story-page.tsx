import type { VNode } from "preact";
import { Dock } from "../ui/acting/dock.tsx";
import { StorySoFar } from "../ui/story/entries.tsx";

export function StoryPage(): VNode {
  return (
    <>
      <h1 class="page-title">The story so far</h1>
      <StorySoFar />
      <Dock />
    </>
  );
}
