// Words are dealt as cards are: none comes twice until its deck is spent. One roll a campaign shuffles every deck.
import { seededRandom } from "../../dice/index.ts";
import { checksumOf, type Play, slot } from "../../kernel/index.ts";

/** What is dealt in secret comes from decks of its own, so that it never changes what players hear next. */
const SHUFFLES = { open: slot("town.shuffle", 0), secret: slot("town.secret-shuffle", 0) };

/** The first open deal rolls for both, whether or not a secret one has come before it. */
function shuffleOf(play: Play, secret: boolean): number {
  const kept = SHUFFLES[secret ? "secret" : "open"];
  const die = (): number => play.roll({ key: "npc-shuffle", label: "The town", dice: "1d1000", flavour: true });
  for (const each of play.recall(kept) ? [] : new Set([kept, SHUFFLES.secret])) {
    const rolled = die() * 1000 + die();
    if (!play.recall(each)) play.remember(each, rolled);
  }
  return play.recall(kept);
}

/** The next card of the named deck. The odds always get the first. */
export function deal<T>(play: Play, deck: string, cards: readonly T[], secret: boolean = false): T {
  if (!play.telling || cards.length === 1) return cards[0] as T;
  const dealt = play.count(`${secret ? "hidden" : "dealt"} ${deck}`) - 1;
  const pass = Math.floor(dealt / cards.length);
  const random = seededRandom(Number.parseInt(checksumOf([`${shuffleOf(play, secret)} ${deck} ${pass}`]), 16));
  const left = [...cards];
  for (let skip = dealt % cards.length; skip > 0; skip--) left.splice(random(left.length) - 1, 1);
  return left[random(left.length) - 1] as T;
}
