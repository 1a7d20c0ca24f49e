// The forms that put one more thing on a plan.
import { useSignal } from "@preact/signals";
import { CalendarPlus } from "lucide-preact";
import type { VNode } from "preact";
import type { HeroId } from "../../../kernel/index.ts";
import type { OtherChoice } from "../../../systems/pastimes/downtime/index.ts";
import type { PastimeView } from "../../../systems/pastimes/listing.ts";
import { run } from "../../session.ts";
import { Button, Chips, Form, Switch } from "../../ui/controls.tsx";
import { About } from "../play/setting-out.tsx";
import { Prospects, type Terms, TermsForm, useTerms } from "../play/terms.tsx";
import { inDays } from "./runs.ts";
import { planOf } from "./stretch.ts";

const MINUTES_A_DAY = 1440;
const MOST_TIMES = 100;

/** A night counts as one. */
export function daysOf({ quote }: Terms): number {
  return quote?.time === "night" ? 1 : (quote?.terms[0]?.minutes ?? 0) / MINUTES_A_DAY;
}

interface AddProps {
  readonly hero: HeroId;
  /** Returns to the plan. */
  back(): void;
}

interface AddingProps extends AddProps {
  readonly input: object;
  readonly days: number;
  /** What the button says while it cannot be pressed. */
  readonly hitch?: string;
  readonly children: (VNode | null)[];
}

export function TooLate(): VNode {
  return <p class="empty">The time for plans is over.</p>;
}

function Adding({ hero, back, input, days, hitch, children }: AddingProps): VNode {
  const again = useSignal(false);
  const { free } = planOf(hero) ?? {};
  if (free === undefined) return <TooLate />;
  const fits = days > 0 ? Math.min(MOST_TIMES, Math.floor(free / days)) : 1;
  const times = again.value ? Math.max(1, fits) : 1;
  const stopped = hitch ?? (fits === 0 ? `Too long: ${inDays(free)} left` : undefined);
  const add = async (): Promise<void> => {
    if (await run("plan", { hero, ...input, times })) back();
  };
  return (
    <Form onSubmit={add}>
      {children}
      {fits > 1 && <Switch label={`${fits} times in a row`} on={again.value} onChange={(on) => (again.value = on)} />}
      <Button onClick={back}>Something else</Button>
      <Button kind="primary" icon={CalendarPlus} disabled={!!stopped}>
        {stopped ?? "Add to the plan"}
      </Button>
    </Form>
  );
}

/** A purse that is short now is no bar, since earlier days may fill it. */
export function AddPastime({ pastime, ...props }: AddProps & { pastime: PastimeView }): VNode {
  const terms = useTerms({ pastime: pastime.id, heroes: [props.hero] });
  const [missing] = terms.quote?.missing ?? [];
  const hitch = terms.ready ? undefined : missing ? `Fill in: ${missing}` : "Add to the plan";
  return (
    <Adding {...props} input={{ pastime: pastime.id, with: terms.wishes }} days={daysOf(terms)} hitch={hitch}>
      <TermsForm terms={terms} />
      <About pastime={pastime} />
    </Adding>
  );
}

export function AddOther({ other: { id, ways }, ...props }: AddProps & { other: OtherChoice }): VNode {
  const fitting = ways
    .map((way, index) => ({ ...way, id: String(index) }))
    .filter(({ days }, index) => index === 0 || days <= (planOf(props.hero)?.free ?? 0));
  const chosen = useSignal<string>();
  const way = fitting.find((each) => each.id === chosen.value) ?? fitting.at(-1);
  return (
    <Adding {...props} input={{ pastime: id, with: way?.wishes }} days={way?.days ?? 0}>
      <Chips label="For how long?" options={fitting} chosen={[way?.id]} onPick={(picked) => (chosen.value = picked)} />
      <Prospects odds={way?.odds} />
    </Adding>
  );
}
