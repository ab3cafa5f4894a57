import type { Language } from '../../../core/i18n/language.js';
import { legendOf } from '../../../core/problem/legend.js';
import type { Figure } from '../../../core/problem/play.js';
import { numbers, type Values } from '../../../core/problem/values.js';
import type { Ask } from '../../../core/queries/queries.js';
import { costFigure, timeOf } from '../../../packs/learn/figures/cost-figure.js';
import { captioned, linePlay, played, still } from '../../../packs/learn/figures/plays.js';
import type { Step } from '../../../packs/learn/lesson.js';
import { cinemaPlay, icons, laneOf } from '../play.js';
import { minuteAt, type Timeline, timelineHeight, timelineShapes } from '../timeline.js';
import { words } from '../words.js';
import { cinemaAt, costs } from './claims.js';
import { lessonWords } from './words.js';

export function easySteps(values: Values, ask: Ask, language: Language): Step[] {
  const say = { ...words[language], ...lessonWords[language] };
  const [t] = numbers(values, 't');
  const cinema = cinemaAt(values.periods ?? '', t, ask);
  const { wait, clocks } = cinema;
  const [a = 1n, b = 1n] = clocks.map(({ period }) => period);
  const { figure } = cinemaPlay(cinema, say);
  /** The starts from t on are drawn for the first `known` halls. */
  function timetable(known: number, sentence: string): Figure {
    const lanes = clocks.map((clock, hall) => ({
      ...laneOf(cinema, clock, hall),
      isHidden: hall >= known,
    }));
    const timeline: Timeline = { t, after: a + b, lanes, laneHeight: 56, isWhole: true };
    return {
      scene: ({ width, height }) => ({
        shapes: timelineShapes(timeline, width, (height - timelineHeight(timeline)) / 2),
        hit: ({ x }) => ({ item: minuteAt(timeline, width, x) }),
      }),
      legend: legendOf([true, icons.start, say.start]),
      sentence,
      facts: clocks.map(({ period }) => `${say.start}: 0, ${period}, ${2n * period}…`),
    };
  }
  const starts = clocks.map((clock) => t + clock.wait);

  const line = (comment: number, wait: bigint) => ({ comment, variables: { a, b, t, wait } });
  const lines = [line(0, 0n), line(1, 0n)];
  for (let waited = 1n; waited <= wait; waited++) lines.push(line(2, waited), line(1, waited));
  const traced = [...lines, { ...line(3, wait), prints: wait }];
  return [
    {
      number: '1',
      words: say.films(a, b, t),
      values,
      play: still(timetable(0, say.comes(t))),
    },
    {
      number: '1.1',
      words: say.predict,
      values,
      predictions: starts.map((answer, hall) => ({ question: say.next(hall + 1), answer })),
      play: played(starts.length, (turn) => {
        const known = Number(turn);
        const start = starts[known - 1];
        const found = start === undefined ? say.comes(t) : say.startsAt(known, start);
        return timetable(
          known,
          known === starts.length ? `${found} ${say.nearer(t + wait, t, wait)}` : found,
        );
      }),
    },
    {
      number: '1.2',
      words: say.byMinutes,
      values,
      trace: { program: 'plain', lines: traced },
      play: linePlay(traced, ({ comment, variables: { wait: turn } }) => {
        const minute = t + turn;
        const shown = figure({ turn, hides: 'answer' });
        const remainders = [a, b].map((period) => `${minute} % ${period} = ${minute % period}`);
        if (comment === 3) return captioned(shown, say.least(String(wait)));
        return comment === 1
          ? captioned(shown, say.checked(remainders.join(', '), turn === wait))
          : shown;
      }),
    },
    {
      number: '1.3',
      words: say.tooSlow(timeOf(costs.at(-1)?.steps ?? 0n, language)),
      play: costFigure('a = b', costs, language),
    },
  ];
}
