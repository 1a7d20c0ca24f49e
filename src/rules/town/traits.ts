// The makings of somebody new.

const words = (text: string): string[] => text.trim().split(/\s+/);
const lines = (text: string): string[] => text.trim().split("\n");

export const PRONOUNS = ["she", "he", "they"] as const;
export type Pronouns = (typeof PRONOUNS)[number];

export const PRONOUN_FORMS = {
  she: { them: "her", their: "her" },
  he: { them: "him", their: "his" },
  they: { them: "them", their: "their" },
} as const;

export const GIVEN: Readonly<Record<Pronouns, readonly string[]>> = {
  she: words(`Agnes Amabel Beatrix Bruna Calla Clemence Dorrit Edda Elspeth Farida Gisla Griselda Hester Ilse Imre Isaude
    Jocosa Kasia Lettice Linnet Mabyn Marit Maud Nerys Nkechi Odile Orsolya Petra Philippa Rosamund Runa Sabe Sidony
    Tamsin Thessaly Ursel Vesna Wilmot Xanthe Yeva Zofia`),
  he: words(`Alder Ambrose Anselm Barnaby Berrin Casimir Crispin Dunstan Eben Emeka Fulke Gaspar Godric Hamo Hob Idris Ivo
    Jory Kit Lambert Lorne Matthias Nahum Noll Osric Perrin Piers Rafe Ranulf Silas Tancred Tobit Ulric Umar Valentin Wat
    Wystan Yorick Zoltan`),
  they: words("Arden Bryn Corin Ellery Fenn Hale Joss Kestrel Lark Merrin Quill Rue Sorrel Tace Wren"),
};

export const FAMILY: readonly string[] = words(`Applegarth Ashgrove Bellwether Blackadder Bodkin Brack Budge Candlewick
  Catchpole Cobb Crake Culpepper Dimmock Dray Duckett Eelbrook Fairweather Fallow Farthing Fettle Gammage Garrity Goodbody
  Grice Halfpenny Harbottle Hollin Huckle Inkpen Jessop Juniper Kettleby Knapp Larkspur Leadbetter Lovelace Mallory
  Marchbanks Mudge Nettlefold Noakes Oakum Oddie Pargeter Pike Plumtree Prewitt Quarrel Ravenhill Rook Rudge Sallow Scrope
  Shillito Sparrow Stroud Tarbuck Thackery Tolliver Twelvetrees Underhay Vane Varley Wagstaff Whitlock Winnow Yarrow`);

export const TRADES: readonly string[] = lines(`
miller
drover
cooper
poet
chandler
rat-catcher
bell-ringer
midwife
ferry pilot
gravedigger
tax clerk
apothecary
horse doctor
lamplighter
glassblower
locksmith
beekeeper
eel seller
roofer
mapmaker
tooth-drawer
pawnbroker
scribe
baker
fencing master
watch sergeant
wig-maker
well-digger
goat breeder
almoner
bookbinder
carter
tailor
fortune teller
stonemason
falconer
undertaker
salt trader
schoolteacher
chimney sweep`);

/** Each follows a trade: "a cooper with ink on both ears". */
export const FACES: readonly string[] = lines(`
with ink on both ears
with a laugh like a gate
in a dead admiral's coat
with one magnificent eyebrow
who smells faintly of cloves
with a ferret in each sleeve
who never seems to blink
in boots of two different colours
with a voice made for calling cattle
who is always just finishing an apple
with a silver tooth and a habit of showing it
who whispers everything
with a nose that has been broken both ways
in mourning, very becomingly
who knits without looking down
with flour in every crease
who stands a little too close
with spectacles mended in three places
built like a wardrobe
with a jackdaw on one shoulder
who hums when thinking
in a hat that needs its own chair
with seven rings and nine fingers
who apologises to furniture
with hair down to the belt
who writes everything in a little book
with a sunburn in all seasons
who has a proverb for everything
with a wooden leg, beautifully carved
in three scarves
who cracks walnuts one-handed
with the face of a disappointed saint
who is followed everywhere by an old hound
with a swallow tattooed on each thumb
who always sits facing the door
with a pipe that is never lit
who finishes other people's sentences, wrongly
with freckles like spilled pepper
in a waistcoat stitched with bees
who counts change twice
with a sneeze that puts out candles
who looks about twelve and is forty
with a glass eye of the wrong colour
who bows to dogs
with a streak of white through black hair
in gloves, even at table
who jingles with keys
with a slow, enormous smile
who is forever out of breath
with a baby asleep in a sling
who eats other people's crusts
with singed eyebrows
tall enough to dust the beams
who swears only by vegetables
with an ear trumpet, used selectively
in yesterday's finery
who carries a private spoon
with a scar and four stories about it
who winks at the wrong moments
with very clean hands`);

export const PASTS: readonly string[] = lines(`
Was a ship's cook until the ship was eaten
Left a temple the night before taking vows
Is the seventh of seven children, and inherited a ladder
Once held a bridge for an afternoon, and has dined on it since
Grew up in a travelling circus, as the bottom of the pyramid
Made a fortune in salt and lost it in pepper
Was declared dead by mistake, and found it convenient
Spent nine years as a hostage at a foreign court, and misses it
Used to rob graves, but only of people who had it coming
Was raised by an aunt who turned out to be a spy
Walked out of a burning town with one suitcase, never since opened
Taught fencing to a prince, who lost
Carried a torch for some adventurers, and was the one who came back
Was found as a baby in a crate marked "onions"
Has been widowed three times, by the same river
Played the back half of a dragon for eleven seasons
Tasted a duke's food for years, and is now immune to most things
Was a statue for a decade, and does not like pigeons
Came for a cousin's wedding and missed the boat home
Deserted from both sides of one war
Kept a lighthouse until the sea moved
Won a house at dice, and has never managed to find it
Was apprenticed to a wizard, chiefly as an ingredient
Slept one night under a hill, and lost twenty years
Was hanged once, badly
Wrote a famous love song, and has not seen a penny
Drove the cart in the plague year, and never so much as coughed
Was mayor of a village that is now a lake
Went on a pilgrimage to the wrong shrine, and was cured anyway
Rowed in a galley, and still cannot sit on the left
Was jilted at the altar, and kept the cake
Dug for silver and struck a door
Nursed a giant's child, and gets a boulder every birthday
Was the only witness at a famous trial, and is still asked about it
Studied law for six years to win one argument
Used to smuggle bees
Was swapped at birth, and later swapped back
Led a bread riot by accident, while trying to get home
Herded geese across a mountain range, and lost only one
Sold the same relic to four abbeys`);

export const WANTS: readonly string[] = lines(`
to buy back the family mill
word of a brother who went underground
to see a certain magistrate ruined
a quiet way across the border
to be thought brave, just once
the return of some unwise letters
a cure that no priest will discuss
a seat on the town council
to finish a map that has killed two surveyors
out of a betrothal, with honour
to be taken along on one adventure
somebody to look in the cellar
a daughter talked out of joining a cult
to see the sea
a rival's recipe, by any means
a father's sword back from the barrow where he dropped it
an invitation to the castle
to be rid of a ring that keeps coming back
a name cleared, thirty years late
an escort to a funeral where there will be trouble
to learn one real spell
a monster's egg, for reasons of business
the old road opened again
to win the autumn pie contest, at any cost
somebody to stand in at a duel
a ghost asked one question
to sell up before the neighbours find out why
an apology from the thieves' guild
a ballad written, and will supply the facts
the stolen temple bell brought home
to know who leaves the flowers
a strong box, and no questions
to find the mercenary who paid for the orphanage
a quarrel with a twin made up
the toll on the bridge abolished
one night's sleep without the dream
an apprentice who will last the month
proof that the new priest is not what he seems
a message carried to somebody in prison
to hear that the wolf is really dead`);

export const SECRETS: readonly string[] = lines(`
owes money to something that lives in a well
cannot read, and has hidden it for thirty years
is using a dead friend's name
reports every week to the thieves' guild
knows where the last expedition really ended
has a second household in the next town
is rightful heir to a ruin, and to what is in it
does not cast a reflection on feast days
started the fire
is every bit as decent as people think
writes the rude verses that appear on the temple door
is hiding a deserter in the loft
has a key to the town gate
sells news of adventurers to whatever lives in the dungeon
is very rich, and terrified that somebody will notice
has to be locked in at the full moon
poisoned the wrong person, once
is the masked wrestler of the summer fairs
leaves food at the edge of the woods, and it is taken
has been paid to watch the party
found a crown while digging a drain, and put it back
understands what the crows are saying
is the magistrate's unacknowledged child
has a month to live, according to a reliable oracle
clips coins
knows a tunnel under the wall
promised a firstborn to a hag, and has stayed single since
is in love with the captain of the watch
gave false witness, and the man is still in prison
keeps a small god in a jar
was a bandit chief, and the band wants a reunion
died last winter, and has told nobody
has half of a treasure map, as a birthmark
is blackmailing the mayor, for very small sums
prays at the old stones
forged the town's charter
is feeding something that has outgrown the shed
pays the debts of strangers, out of guilt
saw who really killed the old lord
is a dragon's agent, on a modest retainer`);
