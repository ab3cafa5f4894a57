import type { Frame } from '../../engine/engine.js';
import { counted, grouped, type Language, type Translated } from '../../i18n/language.js';

const en = {
  laps: (laps: bigint): string => counted(laps, 'whole lap', 'whole laps'),
  rest: (rest: bigint): string => (rest > 0n ? `and ${grouped(rest)} more` : 'exactly'),
  shares: (least: number, most: number): string => `Arcs are from ${least}% to ${most}% done`,
  count: 'the count',
  spoke: (done: string): string => `${done}: the later, the longer the spoke`,
  closing: 'the next move',
  unknown: 'not worked out',
  order: (items: string): string => `Order: ${items}`,
  items: (items: string): string => `Clockwise: ${items}`,
  magnified: (items: string): string => `Under the magnifier: ${items}`,
  typedPlace: (item: string): string => `${item}: the place that you asked for`,
  byLaps: (k: string, laps: bigint): string =>
    `Each lap takes 1 in ${k}, all at once: ${counted(laps, 'lap', 'laps')}.`,
  runsOn: 'An unfinished count runs on into the next lap.',
  lap: 'lap',
  end: 'end',
  left: 'in the circle',
  neighbours: 'neighbours',
  stay: 'stay',
  go: 'taken',
  goAhead: 'taken on its left',
  download: 'Download the whole order',
  noDownload: 'The whole order can be downloaded for n up to 10⁷.',
  unshaded: 'The ring is not shaded: that would take too long.',
  notFound: 'This turn has not been worked out. The early turns always are.',
};

const ru: typeof en = {
  laps: (laps) => counted(laps, 'полный круг', 'полных круга', 'полных кругов'),
  rest: (rest) => (rest > 0n ? `и ещё ${grouped(rest)}` : 'ровно'),
  shares: (least, most) => `На разных участках круга пройдено от ${least}% до ${most}%`,
  count: 'счёт',
  spoke: (done) => `${done}: чем позже, тем длиннее луч`,
  closing: 'следующий шаг',
  unknown: 'неизвестно',
  order: (items) => `Порядок: ${items}`,
  items: (items) => `По часовой стрелке: ${items}`,
  magnified: (items) => `Под лупой: ${items}`,
  typedPlace: (item) => `${item}: выбранное место`,
  byLaps: (k, laps) =>
    `За круг выбывает каждый ${k}-й. Всего ${counted(laps, 'круг', 'круга', 'кругов')}.`,
  runsOn: 'Незаконченный счёт переходит на следующий круг.',
  lap: 'круг',
  end: 'конец',
  left: 'осталось',
  neighbours: 'соседи',
  stay: 'остаются',
  go: 'выбывают',
  goAhead: 'из них слева',
  download: 'Скачать весь порядок',
  noDownload: 'Весь порядок можно скачать при n до 10⁷.',
  unshaded: 'Кольцо не закрашено: это считалось бы слишком долго.',
  notFound: 'Этот ход пока не вычислен. Первые ходы доступны всегда.',
};

export const ringWords: Translated<typeof en> = { en, ru };

/** " (2 whole laps and 3 more)", or nothing for a count of less than a lap. */
export function inLaps({ laps, rest }: Frame['count'], language: Language): string {
  const say = ringWords[language];
  return laps > 0n ? ` (${say.laps(laps)} ${say.rest(rest)})` : '';
}
