// Mistakes in the shape of a pastime or a list of steps. Each step is checked by its own kind, so that a message can say what it lacks.
import * as z from "zod/mini";
import { quote } from "../../dice/index.ts";
import { listsIn, type PastimeStep, unknownName, VERBS, type Verb, verbOf } from "../../kernel/index.ts";
import { STEP_LIMITS } from "../steps/interpreter.ts";
import { PASTIME_LIMITS, PASTIME_VERSION, type Pastime } from "./document.ts";
import { pastimeSchema, stepSchemas } from "./schema.ts";

export type Path = readonly (string | number)[];

export interface Problem {
  /** The keys and places that lead to it. */
  readonly path: Path;
  /** A sentence, with the remedy. */
  readonly message: string;
}

const MOST_NESTING = 5 * STEP_LIMITS.depth;

let schemas: { readonly pastime: z.ZodMiniObject; readonly steps: Record<Verb, z.ZodMiniObject> } | undefined;

function shapes(): NonNullable<typeof schemas> {
  const anySteps = z.array(z.unknown(), "must be a list of steps");
  schemas ??= { pastime: pastimeSchema(anySteps), steps: stepSchemas(anySteps) };
  return schemas;
}

function problemsBy(schema: z.ZodMiniObject, raw: unknown, at: Path): Problem[] {
  return (schema.safeParse(raw, { reportInput: true }).error?.issues ?? []).map((issue) => {
    const path = [...at, ...(issue.path as Path)];
    if (issue.code === "unrecognized_keys") {
      const [key = ""] = issue.keys;
      const message =
        issue.path.length > 0
          ? `${quote(key)} means nothing here. Take it out.`
          : unknownName("key", key, Object.keys(schema.shape)).message;
      return { path: [...path, key], message };
    }
    const key = path.findLast((each) => typeof each === "string") ?? "It";
    const wrong = issue.message === "Invalid input" ? "is not valid" : issue.message;
    return { path, message: issue.input === undefined ? `"${key}" is missing. Add it.` : `"${key}" ${wrong}.` };
  });
}

/** Counted without copying, so that a document which holds itself, or repeats a part a billion times, is refused at once. */
export function sizeProblems(raw: unknown): Problem[] {
  let size = 0;
  const fits = (value: unknown, depth: number): boolean => {
    size += typeof value === "string" ? value.length + 4 : 8;
    if (size > PASTIME_LIMITS.characters || depth > MOST_NESTING) return false;
    return typeof value !== "object" || value === null || Object.values(value).every((inner) => fits(inner, depth + 1));
  };
  if (fits(raw, 0)) return [];
  const message =
    size > PASTIME_LIMITS.characters
      ? "A pastime stops at 200,000 characters. Shorten it."
      : "Steps go at most 12 deep. Flatten it.";
  return [{ path: [], message }];
}

export function stepShapeProblems(steps: readonly unknown[], at: Path, depth: number = 1): Problem[] {
  if (depth > STEP_LIMITS.depth && steps.length > 0)
    return [{ path: at, message: "Steps go at most 12 deep. Flatten it." }];
  return steps.flatMap((step, index): Problem[] => {
    const path = [...at, index];
    const keys = typeof step === "object" && step !== null ? Object.keys(step) : [];
    const verb = keys.length > 0 ? verbOf(step as object) : undefined;
    if (!verb) return [{ path, message: unknownName("step", keys[0] ?? String(step), VERBS).message }];
    const other = VERBS.find((each) => each !== verb && keys.includes(each));
    if (other) return [{ path, message: `One step cannot be both "${verb}" and "${other}". Make it two.` }];
    const own = problemsBy(shapes().steps[verb], step, path);
    return own.length > 0
      ? own
      : listsIn(step as PastimeStep).flatMap((list) =>
          stepShapeProblems(list.steps, [...path, ...list.path], depth + 1),
        );
  });
}

/** Every list of steps that a pastime holds at its top. */
export function stepListsOf({
  party = [],
  steps,
  tables = [],
}: Pastime): { path: Path; steps: readonly PastimeStep[] }[] {
  const ofRows = tables.flatMap(({ rows }, table) =>
    rows.map((row, index) => ({ path: ["tables", table, "rows", index, "steps"], steps: row.steps ?? [] })),
  );
  return [{ path: ["party"], steps: party }, { path: ["steps"], steps }, ...ofRows];
}

export function pastimeShapeProblems(raw: unknown): Problem[] {
  const tooBig = sizeProblems(raw);
  if (tooBig.length > 0) return tooBig;
  const version = (raw as Partial<Record<"pastime", unknown>> | null)?.pastime;
  if (version === undefined)
    return [{ path: [], message: `That is not a pastime, which starts with the line "pastime: ${PASTIME_VERSION}".` }];
  if (typeof version === "number" && version > PASTIME_VERSION)
    return [
      {
        path: ["pastime"],
        message: `It is of version ${version}, and this Small Hours reads version ${PASTIME_VERSION}. Update to use it.`,
      },
    ];
  const own = problemsBy(shapes().pastime, raw, []);
  return own.length > 0
    ? own
    : stepListsOf(raw as Pastime).flatMap(({ path, steps }) => stepShapeProblems(steps, path));
}
