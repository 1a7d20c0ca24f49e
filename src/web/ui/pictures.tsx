// A picture for each pastime. Its sky is in the style sheet.
import "./pictures.css";
import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Bar } from "./drawings/bar.tsx";
import { Dungeon } from "./drawings/dungeon.tsx";
import { Fair } from "./drawings/fair.tsx";
import { Town } from "./drawings/town.tsx";

export const PICTURE_NAMES = [
  ...(["own", "spree", "feast", "mingle", "gamble", "pit-fight", "work", "research", "recuperate", "train"] as const),
  ...(["town", "dawn", "fair", "bar", "dungeon"] as const),
];
export type PictureName = (typeof PICTURE_NAMES)[number];

const drawings = signal<Partial<Record<PictureName, ComponentType>>>({
  town: Town,
  dawn: Town,
  fair: Fair,
  bar: Bar,
  dungeon: Dungeon,
});

async function fetchDrawings(): Promise<void> {
  const { DRAWINGS } = await import("./drawings/documents.ts");
  drawings.value = { ...drawings.value, ...DRAWINGS };
}

/** A pastime that names no picture of ours gets the general one. */
export function pictureNamed(name: string | undefined): PictureName {
  return PICTURE_NAMES.find((each) => each === name) ?? "own";
}

/** Fills its box, with the children laid over it. */
export function Picture({ name, children }: { name: PictureName; children?: ComponentChildren }): VNode {
  const Drawing = drawings.value[name];
  // Out of touch, the sky stands alone.
  useEffect(() => void (Drawing || fetchDrawings().catch(() => {})), [name]);
  return (
    <div class={`picture night ${name}`}>
      <svg viewBox="0 0 400 200" aria-hidden="true">
        {Drawing && <Drawing />}
      </svg>
      {children}
    </div>
  );
}

interface BannerProps {
  readonly picture: PictureName;
  readonly title: string;
  /** On a small screen, it gives its room to what is being played. */
  readonly yields?: boolean;
  readonly children?: string;
}

/** The heading of a pastime's page. */
export function Banner({ picture, title, yields, children }: BannerProps): VNode {
  return (
    <div class={`banner ${yields ? "wide-only" : ""}`}>
      <Picture name={picture}>
        <div class="banner-words">
          <h1>{title}</h1>
          {children && <p>{children}</p>}
        </div>
      </Picture>
    </div>
  );
}
