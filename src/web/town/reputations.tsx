import type { VNode } from "preact";
import type { TownCard } from "../../requests/index.ts";

export function Reputations({ reputations }: Pick<TownCard, "reputations">): VNode | null {
  if (reputations.length === 0) return null;
  return (
    <p class="wrap">
      {reputations.map(({ hero, name, reputation }) => (
        <span key={hero} class={`tag ${reputation > 0 ? "friend" : "enemy"}`}>
          {`${name}'s reputation ${reputation > 0 ? "+" : "−"}${Math.abs(reputation)}`}
        </span>
      ))}
    </p>
  );
}
