// The builder's next action: mend a mistake, save, offer, or play.

import { TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { counted, unusedName } from "../../../kernel/index.ts";
import { PASTIME_LIMITS, type Pastime } from "../../../rules/index.ts";
import type { PastimeView } from "../../../systems/pastimes/listing.ts";
import { hasPhones, run } from "../../session.ts";
import { Button } from "../../ui/controls.tsx";
import { Problems } from "../homebrew/problems.tsx";
import { addressOf, drafts, revisionOf } from "./drafts.ts";
import { idFrom } from "./names.ts";
import type { Drafting } from "./use-draft.ts";

interface Props {
  readonly drafting: Drafting;
  readonly pastimes: readonly PastimeView[];
  /** How many. Of text that cannot be read, nobody knows. */
  readonly mistakes: number | undefined;
  onSaved(pastime: Pastime): unknown;
  /** Stands before the action. */
  readonly children: ComponentChildren;
}

function showMistake(): void {
  const mistake = document.querySelector<HTMLElement>(".mistake");
  const blank = mistake?.parentElement?.querySelector<HTMLElement>("[aria-invalid=true]");
  mistake?.scrollIntoView({ block: "center" });
  (blank ?? mistake)?.focus({ preventScroll: true });
  // In the text form it is a button, which leads to its line.
  mistake?.click();
}

/** Only a change to a pastime takes that pastime's place. Any other draft gets an id that is free. */
async function save({ drafting: { key }, pastimes, onSaved }: Props, apart?: boolean): Promise<void> {
  const draft = drafts.at(key);
  if (!draft) return;
  const { id, name } = draft.pastime;
  const [ids, names] = [pastimes.map((each) => each.id), pastimes.map((each) => each.name)];
  const pastime = {
    ...draft.pastime,
    id: (id === key && !apart) || !ids.includes(id) ? id : idFrom(id, ids),
    name: apart ? unusedName(name, names, PASTIME_LIMITS.name) : name,
  };
  if (!(await run("save-pastime", { pastime }))) return;
  // What was typed while it was on its way is still a draft.
  const latest = drafts.at(key);
  const typed = latest && latest !== draft ? { ...latest, pastime: { ...latest.pastime, id: pastime.id } } : undefined;
  if (pastime.id === key) onSaved(pastime);
  else location.replace(addressOf(pastime.id));
  drafts.keep(key);
  if (typed) drafts.keep(pastime.id, { ...typed, base: revisionOf(pastime) });
}

function Next(props: Props): VNode {
  const { drafting, pastimes, mistakes } = props;
  const { key, changed, overtaken } = drafting;
  if (mistakes !== 0) {
    return (
      <Button kind="danger" icon={TriangleAlert} onClick={showMistake}>
        {mistakes === undefined || mistakes === 1 ? "Show the mistake" : `Show ${counted(mistakes, "mistake")}`}
      </Button>
    );
  }
  if (overtaken) {
    return (
      <>
        <Button kind="primary" onClick={() => save(props, true)}>
          Keep both
        </Button>
        <Button kind="danger" onClick={() => save(props)}>
          Save over it
        </Button>
      </>
    );
  }
  const offered = pastimes.find(({ id }) => id === key)?.offered;
  const [words, onClick] = changed
    ? ["Save the pastime", () => save(props)]
    : offered || !hasPhones()
      ? ["Play it", () => location.assign(`#play/${key}`)]
      : ["Offer it to the players", () => run("offer", { pastime: key, to: "on" })];
  return (
    <Button kind="primary" onClick={onClick}>
      {words}
    </Button>
  );
}

export function Saving(props: Props): VNode {
  const { saved, overtaken } = props.drafting;
  return (
    <>
      <Problems
        problems={overtaken ? [`${saved?.name} has been changed since you began, perhaps on another device.`] : []}
      />
      <div class="choices builder-next">
        {props.children}
        <Next {...props} />
      </div>
    </>
  );
}
