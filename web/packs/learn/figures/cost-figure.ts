// How the steps of a plain program grow with its input, against the time limit.
import { box, line } from '../../../core/canvas/paths.js';
import { clamp, fitted, type Scene, type Shape } from '../../../core/canvas/scene.js';
import { roughly } from '../../../core/i18n/failure.js';
import type { Language, Translated } from '../../../core/i18n/language.js';
import { cellIcon, legendOf } from '../../../core/problem/legend.js';
import type { Play } from '../../../core/problem/play.js';
import { still } from './plays.js';

/** The olympiad's rule of thumb. */
const stepsInSecond = 1e8;

const secondsIn = { year: 31_557_600, day: 86_400, hour: 3600, minute: 60, second: 1 };

const en = {
  row: (steps: string, time: string): string => `${steps} steps: ${time}`,
  instant: 'an instant',
  inTime: 'in time',
  tooSlow: 'too slow',
  limit: '1 second',
  scale: 'a bar is as long as its number has digits',
  rule: 'A computer does about 10⁸ simple steps a second.',
};

const ru: typeof en = {
  row: (steps, time) => `${steps} действий: ${time}`,
  instant: 'мгновенно',
  inTime: 'успевает',
  tooSlow: 'не успевает',
  limit: '1 секунда',
  scale: 'длина полосы — это число цифр',
  rule: 'За секунду компьютер делает около 10⁸ простых действий.',
};

const words: Translated<typeof en> = { en, ru };

export interface Cost {
  size: bigint;
  /** In the worst case. */
  steps: bigint;
}

export function timeOf(steps: bigint, language: Language): string {
  const seconds = Number(steps) / stepsInSecond;
  const [unit, length] = Object.entries(secondsIn).find(([, one]) => one <= seconds) ?? [];
  const style = { style: 'unit', unit, unitDisplay: 'long', maximumSignificantDigits: 1 } as const;
  return length
    ? new Intl.NumberFormat(language, style).format(seconds / length)
    : words[language].instant;
}

/** A bar's length is the number of digits in its steps. `letter` names the size. */
export function costFigure(letter: string, costs: Cost[], language: Language): Play {
  const say = words[language];
  const rows = costs.map(({ size, steps }) => ({
    title: `${letter} = ${roughly(Number(size))}`,
    text: say.row(roughly(Number(Number(steps).toPrecision(1))), timeOf(steps, language)),
    digits: Math.log10(Number(steps)),
    isSlow: steps > stepsInSecond,
  }));
  const scene: Scene = ({ width, height }) => {
    const unit = (width - 16) / Math.max(...rows.map(({ digits }) => digits));
    const pitch = Math.min(110, (height - 30) / rows.length);
    const size = clamp(pitch / 5, 13, 19);
    const top = (height - 30 - pitch * rows.length) / 2;
    const bottom = top + pitch * rows.length;
    const x = 8 + unit * Math.log10(stepsInSecond);
    const bars = rows.flatMap(({ title, text, digits, isSlow }, i): Shape[] => {
      const y = top + i * pitch;
      const colour = isSlow ? 'alert' : 'good';
      const label = { at: { x: 8, y: y + 0.25 * pitch }, size, align: 'start' } as const;
      const bar = { x: 8, y: y + 0.45 * pitch };
      return [
        fitted({ ...label, text: `${title}, ${text}`, colour }, width - 16),
        { path: box(bar, unit * digits, 0.35 * pitch), fill: colour },
        {
          path: line({ x, y: bar.y - 4 }, { x, y: y + pitch }),
          stroke: 'text',
          width: 2,
          dashed: true,
        },
      ];
    });
    return {
      shapes: [...bars, { text: say.limit, at: { x, y: bottom + 14 }, size, colour: 'text' }],
    };
  };
  return still({
    scene,
    legend: legendOf(
      [true, cellIcon(true, 'good'), say.inTime],
      [true, cellIcon(true, 'alert'), say.tooSlow],
      [true, [], say.scale],
    ),
    sentence: say.rule,
    facts: rows.map(({ title, text }) => `${title}, ${text}`),
  });
}
