// Loaded before the program, it seeds the dice of every act, a phone's too. Keys ask for bytes, and stay random.
const { xoroshiro128plus } = require("pure-rand/generator/xoroshiro128plus");

const generator = xoroshiro128plus(Number(process.env.SEED ?? 1));
generator.jump();
const fair = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (array) => {
  if (!(array instanceof Uint32Array)) return fair(array);
  array.set(array.map(() => generator.next()));
  return array;
};
