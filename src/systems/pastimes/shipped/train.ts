import type { Pastime } from "../../../system.ts";
import { AFTER_SRD } from "./common.ts";

const COUNTER = "Days of {@subject}";

export const train: Pastime = {
  pastime: 1,
  id: "train",
  name: "Training",
  tagline: "A language or a craft, in 250 days",
  about:
    "Lessons in a language or a craft cost 1 gp a day. Each subject keeps its own count on the sheet, and the days need not be in a row. At 250 it is learned for good.",
  credit: AFTER_SRD,
  picture: "train",
  asks: [
    { name: "subject", kind: "words" },
    { name: "days", kind: "number", min: 1, max: 360, default: 10 },
  ],
  takes: "@days days",
  cost: { daily: 1 },
  steps: [
    { set: "done", to: `counter("${COUNTER}") + @days` },
    {
      by: "@done",
      bands: [
        {
          range: "49 or less",
          steps: [
            {
              say: [
                "{hero} is at the very start of {@subject}. The teacher has taken to going for long walks.",
                "{hero} makes a mistake in {@subject} that the teacher has never seen before, and is asked to do it again for a colleague.",
                "{hero} now knows enough {@subject} to see how much of it there is.",
              ],
            },
          ],
        },
        {
          range: "50-149",
          steps: [
            {
              say: [
                "{hero} has learned enough {@subject} to be a danger to the public.",
                "{hero} gets something right in {@subject}, and neither pupil nor teacher can think how.",
                "{hero} is told to forget everything so far, since {@subject} is not really like that.",
              ],
            },
          ],
        },
        {
          range: "150-249",
          steps: [
            {
              say: [
                "{hero} has begun to dream about {@subject}, and to correct strangers.",
                "The teacher watches {hero} at {@subject} and says “hm”. Older pupils say that this is unheard of.",
                "{hero} can now wince at other beginners in {@subject}, which is most of the art.",
              ],
            },
          ],
        },
        {
          range: "250+",
          steps: [
            {
              say: [
                "The teacher hunts all morning for a fault in {hero}'s {@subject}, gives up, and gets out the good bottle.",
                "{hero} argues a fine point of {@subject} with the teacher, wins, and is thrown out with a diploma.",
              ],
            },
          ],
        },
      ],
    },
    { counter: COUNTER, add: "@days" },
    {
      if: "@done >= 250",
      steps: [{ outcome: "learned" }, { effect: "Trained in {@subject}" }],
      else: [{ outcome: "learning" }],
    },
  ],
  outcomes: [
    { id: "learning", label: "Still learning" },
    { id: "learned", label: "Learned" },
  ],
};
