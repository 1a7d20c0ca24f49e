// A picture for each pastime. Its sky is in the style sheet.
import "./pictures.css";
import type { ComponentChildren, VNode } from "preact";
import { Bar } from "./drawings/bar.tsx";
import { Dungeon } from "./drawings/dungeon.tsx";
import { Fair } from "./drawings/fair.tsx";
import { Feast } from "./drawings/feast.tsx";
import { Gamble } from "./drawings/gamble.tsx";
import { Mingle } from "./drawings/mingle.tsx";
import { Own } from "./drawings/own.tsx";
import { PitFight } from "./drawings/pit-fight.tsx";
import { Recuperate } from "./drawings/recuperate.tsx";
import { Research } from "./drawings/research.tsx";
import { Spree } from "./drawings/spree.tsx";
import { Town } from "./drawings/town.tsx";
import { Train } from "./drawings/train.tsx";
import { Work } from "./drawings/work.tsx";

const PICTURES = {
  own: Own,
  spree: Spree,
  feast: Feast,
  mingle: Mingle,
  gamble: Gamble,
  "pit-fight": PitFight,
  work: Work,
  research: Research,
  recuperate: Recuperate,
  train: Train,
  town: Town,
  dawn: Town,
  fair: Fair,
  bar: Bar,
  dungeon: Dungeon,
};

export type PictureName = keyof typeof PICTURES;
export const PICTURE_NAMES = Object.keys(PICTURES) as readonly PictureName[];

/** A pastime that names no picture of ours gets the general one. */
export function pictureNamed(name: string | undefined): PictureName {
  return PICTURE_NAMES.find((each) => each === name) ?? "own";
}

/** Fills its box, with the children laid over it. */
export function Picture({ name, children }: { name: PictureName; children?: ComponentChildren }): VNode {
  const Drawing = PICTURES[name];
  return (
    <div class={`picture night ${name}`}>
      <svg viewBox="0 0 400 200" aria-hidden="true">
        <Drawing />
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
