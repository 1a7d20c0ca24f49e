import "./town.css";
import { EyeOff } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { PersonCard } from "../../rules/index.ts";
import { Fold } from "../ui/controls.tsx";

function Scenes({ scenes }: { scenes: PersonCard["history"] }): VNode {
  return (
    <ol class="stack tight">
      {scenes.map(({ time, text }, index) => (
        <li key={index}>
          <span class="soft">{time}:</span> {text}.
        </li>
      ))}
    </ol>
  );
}

/** Draws whatever the card holds, and a player's holds no secret. `children` are the GM's buttons. */
export function Person({ person, children }: { person: PersonCard; children?: ComponentChildren }): VNode {
  const { name, pronouns, looks, town, keeps, ties, history, story, want, secret, met } = person;
  const places = [keeps && `Keeps ${keeps}`, town, met === false && "Not yet met"].filter(Boolean);
  return (
    <article class="card person" aria-label={name}>
      <header class="row">
        <span class="cameo" aria-hidden="true">
          {[...name][0]?.toUpperCase()}
        </span>
        <div class="grow">
          <h2>
            {name} <small class="soft">{pronouns}</small>
          </h2>
          <p class="soft">{looks}</p>
        </div>
      </header>
      <div class="wrap">
        {ties.map(({ hero, name: whose, tie }) => (
          <span key={hero} class={`tag ${tie}`}>{`${whose}'s ${tie}`}</span>
        ))}
        {places.map((place, index) => (
          <span key={index} class="tag">
            {place}
          </span>
        ))}
      </div>
      {(story || want) && <p>{[story, want && `Wants ${want}.`].filter(Boolean).join(" ")}</p>}
      {secret && (
        <p class="hushed">
          <EyeOff /> In secret, {secret}.
        </p>
      )}
      {history.length > 0 && <Scenes scenes={history.slice(0, 1)} />}
      {history.length > 1 && (
        <Fold summary="Before that">
          <Scenes scenes={history.slice(1)} />
        </Fold>
      )}
      {children && <footer class="row">{children}</footer>}
    </article>
  );
}
