// The numbers and equations in what a step says.
import { range } from '../lessons.js';

export const plain = (text) => text.replaceAll('\u202F', '');
export const numbersIn = (text) => plain(text).match(/\d+/g)?.map(Number) ?? [];
export const turnsOf = ({ play }) =>
  play.lastTurn > 150n ? [0n, play.lastTurn] : range(0, Number(play.lastTurn)).map(BigInt);
export const captionsOf = (step) =>
  turnsOf(step).map((turn) => step.play.figure({ turn }).sentence);
export const lastCaption = ({ play }) => play.figure({ turn: play.lastTurn }).sentence;

/** Both sides of each equation that has only numbers, such as “(3 + 4) mod 5 = 2”. */
export function equationsIn(text) {
  const number = String.raw`[(⌈]*\d+[)⌉]*`;
  const side = `${number}(?: (?:[+−·/%]|mod) ${number})*`;
  const equations = plain(text).matchAll(
    new RegExp(`(?<![\\w(⌈−]|(?:[+−·/%]|mod) |\\(\\d+, )(${side}) = (${side})(?![?\\d])`, 'g'),
  );
  const evaluated = (side) => {
    const [, top, bottom] = /⌈(.*) \/ (.*)⌉/.exec(side) ?? [];
    const code = side
      .replace(/⌈.*⌉/, `((${top} + ${bottom} − 1) / ${bottom})`)
      .replace(/\d+/g, '$&n')
      .replaceAll('−', '-')
      .replaceAll('·', '*')
      .replaceAll('mod', '%');
    return Function(`return ${code}`)();
  };
  return [...equations].map(([whole, left, right]) => ({
    whole,
    left: evaluated(left),
    right: evaluated(right),
  }));
}
