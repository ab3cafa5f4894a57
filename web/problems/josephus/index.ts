import { type Pin, ringScene } from '../../canvas/ring.js';
import type { Colour } from '../../canvas/scene.js';
import type { JosephusPicture } from '../../core/engine.js';
import { grouped } from '../../i18n/language.js';
import { type Answer, type Figure, listPath, numbers, type Problem } from '../problem.js';
import { type Words, words } from './words.js';

/** About 80 MB of text. */
const maxDownloadPeople = 10n ** 7n;

type Mark = (Pin & { text: string }) | undefined;

function figure({ people, path }: JosephusPicture, n: bigint, marks: Mark[], say: Words): Figure {
  const isBand = people.length === 0;
  return {
    scene: ringScene({ seats: people, first: 1n, turnsNote: say.turns, path, pins: marks }),
    legend: [
      ...marks.filter((mark) => mark !== undefined),
      { colour: 'accent', text: isBand ? say.firstLeaving(path.length) : say.leaving },
    ],
    caption: [say.order(listPath(path, n)), ...(isBand ? [say.band] : [])],
  };
}

export const josephus: Problem = {
  id: 'josephus',
  words,
  fields: [
    { key: 'n', kind: 'number' },
    { key: 'k', kind: 'number' },
    { key: 'm', kind: 'number', whenEmpty: 'optional', isQuestion: true },
    { key: 'person', kind: 'number', whenEmpty: 'optional', isQuestion: true },
  ],
  sample: { n: '41', k: '3' },
  report(read, ask, language) {
    const say = words[language];
    const [n, k] = numbers(read, 'n', 'k');
    const mark = (
      person: bigint | undefined,
      colour: Colour,
      text: (who: string) => string,
    ): Mark => {
      const seat = person === undefined ? undefined : ask('josephusSeat', n, person).value;
      return seat && { seat, colour, text: text(grouped(seat.number)) };
    };

    const survivor = ask('josephusSurvivor', n, k);
    const further: Answer[] = [];
    const marks = [mark(survivor.value, 'good', say.survivor), undefined, undefined];
    if (read.m) {
      const m = grouped(read.m);
      const task = ask('josephusNth', n, k, BigInt(read.m));
      further.push({ id: 'nth', label: say.nth(m), task });
      marks[1] = mark(task.value, 'liked', (who) => say.onTurn(m, who));
    }
    if (read.person) {
      const task = ask('josephusTurnOf', n, k, BigInt(read.person));
      further.push({ id: 'turnOf', label: say.turnOf(grouped(read.person)), task });
      marks[2] = mark(BigInt(read.person), 'text', say.person);
    }

    const picture = ask('josephusPicture', n, k).value;
    const fileName = `josephus-${n}-${k}.txt`;
    return {
      answers: [{ id: 'survivor', label: say.answer, task: survivor }, ...further],
      explanation: say.explanation,
      figure: picture && figure(picture, n, marks, say),
      download:
        n <= maxDownloadPeople
          ? { label: say.download, fileName, make: () => ask('josephusOrderFile', n, k) }
          : { label: say.noDownload, fileName },
    };
  },
};
