// The variants. What a change does to those already drinking is in index.ts.
import { defineSetting, field, folded, Refusal, type Setting, type World } from "../../system.ts";

function variant(name: string, label: string, help: string, ruling?: string): Setting<boolean> {
  return defineSetting({ key: `drinking.${name}`, field: field.toggle({ label, help }), initial: false, ruling });
}

export const risingDc = variant("risingDc", "Rising DC", "each rolled success adds 1 to the DC", "The DC");
export const combat = variant(
  "combat",
  "Combat penalties",
  "disadvantage on attacks from level 3, and a DC 10 Con save to cast from level 4",
);
export const oneEffect = variant("oneEffect", "One effect a level", "rolled on entering it", "One effect a level");
export const liverDamage = variant(
  "liver",
  "Liver damage",
  "bad misses harm the liver, and level 7 costs no Con",
  "Liver damage",
);
export const addiction = variant("addiction", "Addiction", "with withdrawal, temptation and recovery", "Addiction");
export const rerolls = variant(
  "rerolls",
  "Rerolls on drinking saves",
  "offer luck or a boon on each failure",
  "Rerolls on drinking saves",
);

export const ounces = defineSetting({
  key: "drinking.ounces",
  field: field.choice({ label: "Ounces to a drink", help: "how many drinks a serving holds", options: ["2", "4"] }),
  initial: "2",
  ruling: "Servings",
});

export const addictionDc = defineSetting({
  key: "drinking.addictionDc",
  field: field.number({
    label: "Addiction DC",
    help: "before withdrawal; 0 is 8 + the drink's modifier",
    min: 0,
    max: 40,
  }),
  initial: 0,
  ruling: "Addiction",
});

const NO_TABLE = "none";

export const blackoutTable = defineSetting({
  key: "drinking.blackoutTable",
  field: field
    .text({
      label: "Blackout table",
      help: "rolled on waking from a blackout",
      options: (world) => [
        ...world.tables().map(({ id, name }) => ({ id, label: name })),
        { id: NO_TABLE, label: "None: only lost memory" },
      ],
    })
    .map((name, world) => (folded(name) === NO_TABLE ? NO_TABLE : world.table(name).id)),
  initial: "carousing-morning",
  ruling: "Blackouts",
});

export function checkVariant(world: World, setting: Setting<boolean>): void {
  if (world.setting(setting)) return;
  throw new Refusal("not-now", `${setting.field.form.label} is not in play. Turn it on in the settings first.`);
}
