import {
  type HeroId,
  type Json,
  type OddsLink,
  type Option,
  pastimeOf,
  speaksFor,
  type Viewer,
  type World,
} from "../../kernel/index.ts";
import { seesOdds } from "../odds.ts";
import type { OpenQuestion } from "../questions.ts";

export interface QuestionView {
  readonly id: string;
  readonly kind: "roll" | "choice";
  readonly system: string;
  readonly pastime: string;
  readonly prompt: string;
  /** Whose it is. With none, it is the GM's. */
  readonly hero?: HeroId;
  /** Whether this viewer may answer it. */
  readonly mine: boolean;
  readonly secret: boolean;
  /** The ids that answer a choice. A roll has none. */
  readonly options: readonly string[];
  /** The same options, with their labels. */
  readonly choices: readonly Option[];
  readonly about?: Json;
  readonly odds?: OddsLink;
  readonly roll?: { readonly dice: string; readonly min: number; readonly max: number };
}

export function viewQuestion(viewer: Viewer, { id, question, waiting }: OpenQuestion, world: World): QuestionView {
  const { kind, prompt, hero, secret } = question;
  const { system } = waiting;
  const owner = world.rules.systems.find((each) => each.id === system);
  const common = {
    id,
    kind,
    system,
    pastime: owner ? pastimeOf(owner) : system,
    prompt,
    hero,
    mine: speaksFor(viewer, hero),
    secret,
  };
  if (question.kind === "roll") {
    return { options: [], choices: [], roll: { dice: question.dice, min: question.min, max: question.max }, ...common };
  }
  return {
    options: question.options.map((option) => option.id),
    choices: question.options,
    about: question.about,
    odds: seesOdds(viewer, world) ? question.odds : undefined,
    ...common,
  };
}
