// What every blank works on: the document, the place in it that is being drawn, and its mistakes.
import "./builder.css";
import { TriangleAlert } from "lucide-preact";
import { type ComponentChildren, type Context, createContext, type VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { StepTerms } from "../../../requests/index.ts";
import type { Path, Problem } from "../../../rules/index.ts";
import type { Written } from "./names.ts";
import { itemOf, startsWith, valueAt, withValueAt } from "./paths.ts";

export interface Editing {
  /** Inside an item that is `Steady`, the rest of it may be out of date. Menus go by `now`. */
  readonly written: Written;
  now(): Written;
  readonly at: Path;
  readonly problems: readonly Problem[];
  readonly terms: StepTerms | undefined;
  /** Keys that are typed one after another at the same `place` are one change to take back. */
  change(edit: (now: Written) => Written, place?: Path): void;
}

export const EditingContext: Context<Editing> = createContext({} as Editing);

export function useEditing(): Editing {
  return useContext(EditingContext);
}

interface WithinProps {
  readonly path: Path;
  readonly children: ComponentChildren;
}

export function Within({ path, children }: WithinProps): VNode {
  const editing = useEditing();
  return <EditingContext value={{ ...editing, at: [...editing.at, ...path] }}>{children}</EditingContext>;
}

/** As `Within`, but it is drawn again only for a change in its own value, its mistakes, or what it `restsOn`. */
export function Steady({ path, restsOn, children }: WithinProps & { restsOn: readonly unknown[] }): VNode {
  const editing = useEditing();
  const at = [...editing.at, ...path];
  const mistakes = JSON.stringify(editing.problems.filter((problem) => startsWith(problem.path, at)));
  return useMemo(
    () => <EditingContext value={{ ...editing, at }}>{children}</EditingContext>,
    [at.join(), valueAt(editing.written, at), mistakes, editing.terms, ...restsOn],
  );
}

interface Blank<T> {
  readonly path: Path;
  readonly value: T | undefined;
  /** Whether there is a mistake in it. */
  readonly wrong: boolean;
  set(value: T | undefined): void;
  type(value: T | undefined): void;
}

/** The value under these keys, at the place that is being drawn. */
export function useBlank<T>(...keys: Path): Blank<T> {
  const { written, at, problems, change } = useEditing();
  const path = [...at, ...keys];
  return {
    path,
    value: valueAt(written, path) as T | undefined,
    wrong: problems.some((problem) => startsWith(problem.path, path)),
    set: (value) => change((now) => withValueAt(now, path, value)),
    type: (value) => change((now) => withValueAt(now, path, value), path),
  };
}

/** Once the page has been drawn again, gives the keyboard to what matches within an item, or else to the item. */
export function focusOn(path: Path, what: string = "input, textarea, select"): void {
  setTimeout(() => {
    const item = document.querySelector<HTMLElement>(`[data-at="${CSS.escape(path.join("."))}"]`);
    const target = item?.querySelector<HTMLElement>(what) ?? item?.querySelector("button");
    target?.focus();
    if (target instanceof HTMLInputElement) target.select();
  });
}

/** Those of the item that is being drawn, or of these keys of the document. */
export function Mistakes({ of }: { of?: readonly string[] }): VNode {
  const { written, at, problems } = useEditing();
  const here = problems.filter(({ path }) => {
    const item = itemOf(path).join();
    return of ? of.includes(item) : item === at.join();
  });
  const isBlank = (path: Path): boolean => /^-?$/.test(String(valueAt(written, path) ?? "?").trim());
  const messages = new Set(here.map(({ path, message }) => (isBlank(path) ? "Fill in the blank." : message)));
  return (
    <>
      {[...messages].map((message) => (
        <p key={message} class="mistake" tabIndex={-1}>
          <TriangleAlert /> {message}
        </p>
      ))}
    </>
  );
}
