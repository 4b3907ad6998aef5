// Parties of twelve around a kill at 150, 150, the same on every run.

/** In turn: in melee, astride the range's edge, astride its corner, scattered, and in two knots. */
export function formations(count) {
  let state = 23;
  const near = (middle, reach) => {
    state = (state * 48271) % 2147483647;
    return middle - reach + (state % (2 * reach + 1));
  };
  const kinds = [
    () => [near(150, 2), near(150, 2)],
    () => [near(170, 2), near(150, 6)],
    () => [near(130, 2), near(170, 2)],
    () => [near(150, 22), near(150, 22)],
    (index) => (index % 2 ? [near(150, 4), near(150, 4)] : [near(150, 5), near(130, 2)]),
  ];
  return Array.from({ length: count }, (_, number) =>
    Array.from({ length: 12 }, (_, index) => {
      const [x, y] = kinds[number % kinds.length](index);
      return { name: `Ninja ${index}`, x, y };
    }),
  );
}
