import type { Pastime } from "../../../system.ts";
import { AFTER_SRD } from "./common.ts";

export const recuperate: Pastime = {
  pastime: 1,
  id: "recuperate",
  name: "Recuperating",
  tagline: "Three days in bed, to shake something off",
  about: "Three days of rest, and then a Constitution save at DC 15. On a success the player picks one ailment to end.",
  credit: AFTER_SRD,
  picture: "recuperate",
  takes: "3 days",
  steps: [
    {
      say: [
        "{hero} takes to bed for three days, with a bell.",
        "{hero} is put on broth, flannel and no excitement, and counts the knots in the ceiling. There are 212.",
        "For three days everyone in {town} has a grandmother's remedy for {hero}. Most involve an onion.",
        "{hero} lies very still for three days, while a physician's leeches put on weight.",
      ],
    },
    {
      check: "con-save",
      dc: 15,
      pass: [
        { outcome: "mended" },
        {
          say: [
            "On the third morning {hero} sits up and complains about the food, and everyone knows that the worst is over.",
            "{hero} is shown what the next treatment would be, and feels better at once.",
            "{hero} sleeps for nineteen hours, eats a whole chicken, and asks where the boots are.",
          ],
        },
        { cure: "ailment" },
      ],
      fail: [
        { outcome: "unchanged" },
        {
          say: [
            "{hero} gets up exactly as before, but smelling of onion.",
            "The physician pronounces the treatment a complete success, and regrets that {hero} has not kept up with it.",
            "{hero} is no better, but now knows everything about the people downstairs.",
          ],
        },
      ],
    },
  ],
  outcomes: [
    { id: "mended", label: "On the mend" },
    { id: "unchanged", label: "No better" },
  ],
};
