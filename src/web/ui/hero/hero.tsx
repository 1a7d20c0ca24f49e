// A hero at a glance.
import "./hero.css";
import { Coins, Sparkles, Star } from "lucide-preact";
import type { ComponentChildren, ComponentType, VNode } from "preact";
import type { Character } from "../../../rules/index.ts";
import { rules } from "../../session.ts";
import { Luck } from "../luck.tsx";
import { Meter } from "../meter.tsx";
import { Crest } from "./crest.tsx";
import { Tally } from "./tally.tsx";

function Count({ icon: Icon, count, of }: { icon: ComponentType; count: number; of: string }): VNode {
  return (
    <span class={`count ${count === 0 ? "none" : ""}`}>
      <Icon />
      <b>{count.toLocaleString("en-GB")}</b> {of}
    </span>
  );
}

function Purse({ hero: { luck, boons, gold, xp } }: { hero: Character }): VNode {
  return (
    <span class="purse">
      <Count icon={Luck} count={luck} of="luck" />
      {boons > 0 && <Count icon={Sparkles} count={boons} of={boons === 1 ? "boon" : "boons"} />}
      <Count icon={Coins} count={gold} of={rules.value.coin} />
      {xp > 0 && <Count icon={Star} count={xp} of="XP" />}
    </span>
  );
}

/** Everything on the hero but their boons, which the purse counts. */
export function EffectTags({ hero }: { hero: Character }): VNode | null {
  const effects = hero.effects.filter(({ id }) => id !== "boon");
  if (effects.length === 0 && !hero.dead) return null;
  return (
    <span class="effect-tags">
      {hero.dead && <span class="tag">Dead</span>}
      {effects.map(({ name, left, cover }, index) => (
        <span key={index} class={`tag ${cover ? "veiled" : ""}`}>
          {name}
          {left && `, ${left}`}
        </span>
      ))}
    </span>
  );
}

/** Made of spans, so that it can stand inside a button. `children` follow the name. */
export function HeroGlance({ hero, children }: { hero: Character; children?: ComponentChildren }): VNode {
  const { name, hp, hpMax, tempHp, guest } = hero;
  return (
    <span class="glance">
      <Crest hero={hero} />
      <span class="glance-body">
        <span class="row">
          <strong class="clip">{name}</strong>
          {guest && <span class="tag">guest</span>}
          {children}
          <span class="glance-hp">
            <b>{hp}</b>/{hpMax}
            {tempHp > 0 && ` +${tempHp}`} HP
          </span>
        </span>
        <Meter value={hp} of={hpMax} health />
        <Purse hero={hero} />
        <EffectTags hero={hero} />
        <Tally hero={hero} />
      </span>
    </span>
  );
}

/** What the hero's effects come to, in plain words. */
export function Applies({ hero }: { hero: Character }): VNode | null {
  if (hero.applies.length === 0) return null;
  return (
    <ul class="applies">
      {hero.applies.map((words) => (
        <li key={words}>{words}</li>
      ))}
    </ul>
  );
}
