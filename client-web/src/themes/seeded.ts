// Randomness that follows from a board's label seed, so that every player draws the same.

/** Returns a source of whole numbers below a bound, from a counter put through a 32-bit mixer. */
export function seeded(seed: number) {
  let counter = seed;
  return (bound: number) => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % bound;
  };
}

export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  const draw = seeded(seed);
  return items
    .map((item) => ({ item, lot: draw(2 ** 32) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}
