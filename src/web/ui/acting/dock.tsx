// The one place for the next thing to do, under the thumb. An open question comes before anything else.
import "./dock.css";
import { useSignal } from "@preact/signals";
import { Dices, Hourglass, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { QuestionView } from "../../../campaign/index.ts";
import type { Action, Option } from "../../../kernel/index.ts";
import { act, heroOf, isGm, rollFor, run, view } from "../../session.ts";
import { Button } from "../controls.tsx";
import { confirmFirst } from "../dialog.tsx";
import { catchFocus } from "./focus.ts";
import { OddsFold, OddsPhrase, useOdds } from "./odds.tsx";
import { onAPhone, PadFor, Prompt } from "./prompt.tsx";

function Choices({ question, answer }: { question: QuestionView; answer(id: string): unknown }): VNode {
  const { choices, prompt } = question;
  const odds = useOdds(question.odds);
  const grave = choices.some(({ fatal }) => fatal);
  const pick = ({ id, label, fatal }: Option): unknown =>
    fatal ? confirmFirst("Are you sure?", prompt, label, () => answer(id)) : answer(id);
  return (
    <>
      <div class="choices">
        {choices.map((choice) => (
          <Button
            key={choice.id}
            kind={choice.fatal ? "danger" : grave || choices.length <= 2 ? "primary" : undefined}
            rolls={choice.rolls}
            onClick={() => pick(choice)}
          >
            {choice.label}
            <OddsPhrase now={odds} option={choice.id} />
          </Button>
        ))}
      </div>
      <OddsFold now={odds} />
    </>
  );
}

function Question({ question }: { question: QuestionView }): VNode {
  const { id, hero, prompt, roll, secret } = question;
  const answer = (value: string | number): unknown => act({ do: "answer", question: id, value });
  const name = heroOf(hero)?.name;
  const whose = secret ? "Only you see this" : onAPhone(question) ? `On a phone · ${name}` : name;
  const cancel = (): void =>
    confirmFirst("Cancel this?", "Whatever asked this question is dropped, as if it had not begun.", "Cancel it", () =>
      act({ do: "cancel", question: id }),
    );
  return (
    <>
      <Prompt hero={hero} over={whose} text={roll ? `${prompt}: roll ${roll.dice}` : prompt}>
        {isGm.value && <Button kind="quiet" icon={X} label="Cancel the question" onClick={cancel} />}
      </Prompt>
      {roll ? (
        <PadFor key={id} hero={hero} dice={roll.dice} onResult={answer} />
      ) : (
        <Choices question={question} answer={answer} />
      )}
    </>
  );
}

/** The GM's one tap for whoever is not there to answer. */
export function StandIn({ question }: { question: QuestionView }): VNode {
  const { id, hero, roll } = question;
  if (!roll) return <Choices question={question} answer={(value) => act({ do: "answer", question: id, value })} />;
  return (
    <Button icon={Dices} onClick={() => rollFor(question)}>
      Roll for {heroOf(hero)?.name ?? "me"}
    </Button>
  );
}

/** One question at a time, starting with those that no phone is answering. */
function Questions({ questions }: { questions: readonly QuestionView[] }): VNode | null {
  const chosen = useSignal<string>();
  const shown =
    questions.find(({ id }) => id === chosen.value) ?? questions.find((each) => !onAPhone(each)) ?? questions[0];
  if (!shown) return null;
  return (
    <>
      {questions.length > 1 && (
        <div class="askees">
          {questions.map(({ id, hero }) => (
            <Button
              key={id}
              pressed={id === shown.id}
              onClick={() => {
                chosen.value = id;
              }}
            >
              <span class="clip">{heroOf(hero)?.name ?? "You"}</span>
            </Button>
          ))}
        </div>
      )}
      <Question question={shown} />
    </>
  );
}

/** What cannot wait, such as a death save, comes before whatever the page would do next. */
function Urgent({ next }: { next: Action }): VNode {
  const hero = heroOf(next.hero);
  const others = hero?.actions.filter(({ priority, command }) => priority === "urgent" && command !== next.command);
  return (
    <>
      <Prompt hero={next.hero} over="At once" text={hero?.name ?? next.label} />
      <div class="choices">
        {[next, ...(others ?? [])].map(({ label, command, input }, index) => (
          <Button key={command} kind={index === 0 ? "primary" : undefined} onClick={() => run(command, input)}>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}

export function WaitingFor({ names }: { names: readonly (string | undefined)[] }): VNode {
  return (
    <p class="waiting">
      <Hourglass /> Waiting for {new Intl.ListFormat("en-GB").format(new Set(names.map((name) => name ?? "the GM")))}
    </p>
  );
}

/** A value that is still being typed is saved before the action that uses it. On an iPhone a tap may leave it focused. */
function finishTyping(): void {
  document.querySelector<HTMLElement>(".value :focus")?.blur();
}

interface DockProps {
  /** The page's own next action comes before any question, as when there is something unsaved. */
  readonly first?: boolean;
  readonly children?: ComponentChildren;
}

/** Every page ends with one, holding its next action if it has any. */
export function Dock({ first, children }: DockProps): VNode {
  const { waiting, next } = view.value;
  const mine = first ? [] : waiting.filter((question) => question.mine);
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => catchFocus(element.current as HTMLElement));
  // Whatever is scrolled into sight must clear the dock.
  useLayoutEffect(() => {
    const dock = element.current as HTMLElement;
    const watcher = new ResizeObserver(() => {
      const covered = dock.offsetHeight + Number.parseFloat(getComputedStyle(dock).bottom);
      dock.parentElement?.style.setProperty("--covered", `${covered}px`);
    });
    watcher.observe(dock);
    return () => watcher.disconnect();
  }, []);
  const others = waiting.length > 0 && <WaitingFor names={waiting.map(({ hero }) => heroOf(hero)?.name)} />;
  return (
    <section ref={element} class="dock" aria-label="What next" tabIndex={-1} onClickCapture={finishTyping}>
      {mine.length > 0 ? (
        <Questions questions={mine} />
      ) : !first && next?.priority === "urgent" ? (
        <Urgent next={next} />
      ) : (
        children || others
      )}
    </section>
  );
}
