// The pictures of a trace: the program's circle beside the true one, or a variable as a mark.
import { html, nothing } from 'lit';
import type { Look } from '../../../../core/canvas/items.js';
import { arc } from '../../../../core/canvas/paths.js';
import { toSvg } from '../../../../core/canvas/svg.js';
import { grouped } from '../../../../core/i18n/language.js';
import type { Figure } from '../../../../core/problem/play.js';
import { type Marking, ringFigure } from '../../../../core/problem/ring/figure.js';
import { solveForm } from '../../../../core/problem/solve-form.js';
import type { Context, Markup } from '../../../../core/widgets/context.js';
import { spaced } from '../../../../core/widgets/notes.js';
import type { Circle } from '../../judging/follow.js';
import type { PlayedTest } from '../../judging/judge.js';
import { explainingOf } from '../../judging/problems.js';
import { quoted } from '../../judging/sentences.js';
import { followWords } from './words.js';

export interface Drawn {
  /** The id of what is judged. */
  problem: string;
  test: PlayedTest;
  context: Context;
}

interface Still {
  n: bigint;
  first: bigint;
  gone?: bigint[];
  markings: Marking[];
  /** Under the magnifier of a large ring. */
  place?: bigint | undefined;
}

const plainLook: Look = { goes: true, outline: (at, radius) => arc(at, radius) };
/** A longer order is listed from its end. */
const maxListed = 12;

function stillFigure(still: Still, { problem, context }: Drawn): Figure | undefined {
  const { n, first, gone = [], markings, place = first } = still;
  const { askNow, language } = context;
  const whole = askNow('countingFrame', n, first, first, '1', false, 0n, first, place, true).value;
  if (!whole) return undefined;
  const items = whole.items.map((item) => ({ ...item, done: gone.includes(item.number) }));
  const { look = plainLook } = explainingOf(problem);
  const { states } = followWords[language];
  const story = { look, n, first, place, markings, states, sentence: '', tally: '', isStill: true };
  return ringFigure({ ...story, turn: 0n }, { ...whole, items }, askNow, language);
}

function captioned(figure: Figure | undefined, title: string, caption: string): Markup {
  if (!figure) return nothing;
  const size = figure.hasMagnifier ? { width: 340, height: 340 } : { width: 250, height: 250 };
  return html`<figure class=${figure.hasMagnifier ? 'magnified' : ''}>
    <figcaption><b>${spaced(title)}</b><br />${spaced(caption)}</figcaption>
    ${toSvg(figure.scene(size, 1).shapes, size, `${title}. ${caption}`)}
  </figure>`;
}

function listed(items: (bigint | undefined)[]): string {
  return (
    (items.length > maxListed ? '…, ' : '') +
    items
      .slice(-maxListed)
      .map((item) => item ?? '—')
      .join(', ')
  );
}

/** After `turns` of the program's turns. */
export function bothCircles(circle: Circle, turns: number, drawn: Drawn): Markup {
  const { test, context } = drawn;
  if (!test.game) return nothing;
  const { n, first, order, bits } = test.game;
  const { keys, askNow, language } = context;
  const say = followWords[language];
  const taken = circle.departures
    .slice(0, turns)
    .map(({ item }) => (item === null ? undefined : BigInt(item)));
  const gone = taken.filter((item) => item !== undefined);
  const due = order.slice(0, turns);
  const onRing = (item: bigint | undefined): bigint[] =>
    item !== undefined && item >= first && item < first + n ? [item] : [];
  const liked = [...bits].flatMap((bit, i) => (bit === '1' ? [first + BigInt(i)] : []));
  const hasParted = circle.turn !== null && turns >= circle.turn;
  const markings: Marking[] = [
    {
      icon: 'diamond',
      colour: hasParted ? 'alert' : 'count',
      text: '',
      items: onRing(taken.at(-1)),
    },
    { icon: 'heart', colour: 'liked', text: '', items: liked },
  ];
  const { base } = circle;
  const numbering = base === null || BigInt(base) === first ? '' : say.numbered(first, base);
  const title = say.own(quoted(circle.variable, language)) + numbering;
  const { play } = solveForm(keys.problem, test.link, askNow, language).analysis ?? {};
  const truth = play?.figure({ turn: BigInt(due.length), hides: 'answer' });
  return html`${captioned(stillFigure({ n, first, gone, markings }, drawn), title, say.gone(listed(taken)))}
    ${captioned(truth, say.truth, say.gone(listed(due)))}`;
}

/** `value` is missing where the variable holds no whole number. */
export function markedCircles(variable: string, value: bigint | undefined, drawn: Drawn): Markup {
  const { keys, askNow, language } = drawn.context;
  const say = followWords[language];
  const { input, analysis } = solveForm(keys.problem, drawn.test.link, askNow, language);
  const ring = analysis?.play?.ring;
  const rings = ring ? [ring] : ((analysis && explainingOf(drawn.problem).dials?.(input)) ?? []);
  return html`${rings.map(({ n, first }) => {
    const place = value === undefined ? undefined : first + ((((value - first) % n) + n) % n);
    const markings: Marking[] = [{ icon: 'diamond', colour: 'count', text: '', items: [place] }];
    const caption =
      value === undefined || place === undefined
        ? variable && say.unset(variable)
        : `${variable} = ${grouped(value)}${place === value ? '' : say.lapsOff(grouped(place))}.`;
    const figure = stillFigure({ n, first, markings, place }, drawn);
    return captioned(figure, say.circleOf(grouped(n)), caption);
  })}`;
}
