import { load } from 'circlework';

const core = await load();

/** The task on screen, solved through the library. */
export async function readTask(page, problem) {
  const text = await page.locator('[part=task]').innerText();
  const input = Object.fromEntries(
    [...text.matchAll(/(\w+) = ([\d, -]*\d)/g)].map((m) => m.slice(1)),
  );
  const done = /so far: ([\d, ]+)/.exec(text)?.[1].split(', ').map(BigInt);
  const liked = /(.*) \(liked sweets\)/.exec(text)?.[1];
  const { n, k } = input;
  const solvers = {
    wheel: () =>
      done ? core.wheel.boltAt({ n, k, start: done.at(-1), moves: 1 }) : core.wheel.start(input),
    cinema: () => core.cinema.wait({ periods: [input.a, input.b], t: input.t }),
    sweets: () =>
      done
        ? core.josephus.nth({ n: n - 1, k, m: done.length }) + 1n
        : core.sweets.eaten({ n, k, liked }),
    josephus: () => core.josephus.nth({ n, k, m: done ? done.length + 1 : n }),
  };
  return { input, done, answer: solvers[problem]() };
}

export async function reply(app, value) {
  await app.field('reply').fill(String(value));
  await app.field('reply').press('Enter');
}
