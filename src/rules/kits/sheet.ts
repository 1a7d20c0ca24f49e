// Heroes' sheets as data, for commands that add, edit or import them.
export { ABILITIES, addHero, checkHeroName, DEFAULT_SHEET, findHero, HERO_LIMITS } from "../../kernel/index.ts";
export {
  checkSheet,
  describeCircumstance,
  describeModifiers,
  editHero,
  fieldsOf,
  newHero,
  ROLL_KINDS,
  readModifier,
  SHEET,
  valuesOf,
  viewCharacter,
} from "../index.ts";
