// A pastime's name and description, and what few pastimes need to say.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Pastime } from "../../../../rules/index.ts";
import { Button, Card } from "../../../ui/controls.tsx";
import { PICTURE_NAMES, Picture, pictureNamed } from "../../../ui/pictures.tsx";
import { Box } from "../blanks/box.tsx";
import { Amount } from "../blanks/numbers.tsx";
import { OneOf, plainOptions, Words } from "../blanks/words.tsx";
import { Mistakes, useBlank, useEditing } from "../editing.tsx";
import { everyStep, idFrom } from "../names.ts";
import { Add, Item } from "../steps/item.tsx";
import { Each, Steps } from "../steps/step-list.tsx";

function Labelled({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="field">
      <span aria-hidden="true">{label}</span>
      {children}
    </div>
  );
}

function Line({ of, label, or }: { of: string; label: string; or: string }): VNode {
  return (
    <Labelled label={label}>
      <Words {...{ of, label, or }} long />
    </Labelled>
  );
}

/** Until it is first saved, its id follows its name. */
export function About({ isNew }: { isNew: boolean }): VNode {
  const { change } = useEditing();
  const { path, value = "", wrong } = useBlank<string>("name");
  const rename = (name: string): void =>
    change((now) => ({ ...now, name, ...(isNew && { id: idFrom(name, []) }) }), path);
  return (
    <section class="card" aria-label="What it is">
      <div class="columns">
        <Labelled label="Name">
          <Box label="Name" text={value} wrong={wrong} onInput={rename} long />
        </Labelled>
        <Line of="tagline" label="On its tile" or="A few words" />
      </div>
      <Mistakes of={["name", "tagline"]} />
    </section>
  );
}

export function Description(): VNode {
  const { picture } = useEditing().written;
  const pictures = PICTURE_NAMES.filter((name) => name !== pictureNamed(undefined));
  return (
    <Card title="On its page">
      <div class="description">
        <div class="stack tight">
          <Line of="about" label="The rule, for the players" or="As they would read it in the book" />
          <Line of="credit" label="Credit" or="Whose rule it follows" />
        </div>
        <Labelled label="Picture">
          <Picture name={pictureNamed(picture)} />
          <OneOf of="picture" label="Picture" or="the usual one" options={plainOptions(pictures)} />
        </Labelled>
      </div>
      <Mistakes of={["about", "credit", "picture"]} />
    </Card>
  );
}

function Outcomes(): VNode {
  const { written } = useEditing();
  const { value, set } = useBlank<Pastime["outcomes"]>("outcomes");
  const named = everyStep(written).flatMap((step) => ("outcome" in step ? step.outcome : []));
  const ids = [...new Set(named)].filter((id) => id !== "" && !String(id).includes("{@"));
  if (!value) return <Add onClick={() => set(ids.map((id) => ({ id })))}>Order and label the outcomes</Add>;
  return (
    <Each of="outcomes" add="Another outcome" most={40} fresh={() => ({ id: "" })}>
      {() => (
        <Item>
          The chart calls <Words of="id" label="Outcome" /> <Words of="label" label="On the chart" or="just that" />
        </Item>
      )}
    </Each>
  );
}

export function FinePrint(): VNode {
  const { written, problems } = useEditing();
  const open = useSignal(false);
  const wrong = problems.some(({ path }) => path[0] === "outcomes" || path[0] === "best");
  useLayoutEffect(() => {
    if (wrong) open.value = true;
  }, [wrong]);
  const toggle = (
    <Button
      kind="quiet"
      label="Show the fine print"
      pressed={open.value}
      disabled={wrong}
      onClick={() => (open.value = !open.value)}
    >
      Show
    </Button>
  );
  return (
    <Card title="The fine print" aside={toggle}>
      {open.value && (
        <>
          {!written.party?.length && <Steps of="party" heading="A step that is taken once, for the whole party" />}
          <Outcomes />
          <div class="sentence">
            In the odds, a player chooses for the most <Amount of="best" label="Best play" or="@gold - @owed" noDice />
            <Mistakes of={["outcomes", "best"]} />
          </div>
        </>
      )}
    </Card>
  );
}
