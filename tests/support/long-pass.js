// `npm test` takes a sample of the slow cases, and `npm test -- all` runs every one.
export const isLongPass = process.env.CIRCLEWORK_LONG_PASS === '1';

/** Every case in the long pass, and otherwise the chosen ones. */
export const sampled = (cases, isChosen) => (isLongPass ? cases : cases.filter(isChosen));

/** Chooses the first case of each kind. */
export const firstOfEach = (kindOf) => (one, i, all) =>
  all.findIndex((other) => kindOf(other) === kindOf(one)) === i;

/** For a collection of programs that all take the same path. */
export const everyFourth = (_, i) => i % 4 === 1;
