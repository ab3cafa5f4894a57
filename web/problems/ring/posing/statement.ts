// The rules and the formats of a teacher's problem, in the letters of its tests.
import { filledIn } from '../../../core/i18n/failure.js';
import type { Language } from '../../../core/i18n/language.js';
import type { Values } from '../../../core/problem/values.js';
import type { Posing } from '../../../packs/check/judging/problems.js';
import { statementWords } from './statement-words.js';

interface Read {
  key: string;
  letter: string;
  /** “-1” for a number that is one less than its key. */
  offset: string;
}

function readsOf({ reads = '' }: Values, format: string): Read[] {
  const letters = format.split(' ');
  return reads.split(',').map((read, i) => {
    const [key = '', offset = ''] = read.split(/(?=[+-])/);
    return { key, offset, letter: letters[i] ?? '' };
  });
}

/** Each key as the statement names it: 109, k or k + 1. */
function termsOf(keys: Values, reads: Read[]): Values {
  const fixed = Object.entries(keys).map(([key, value]) => [
    key,
    value.replaceAll('-', '−').replaceAll(',', ', '),
  ]);
  const read = reads.map(({ key, letter, offset }) => [
    key,
    letter + (offset && (offset === '-1' ? ' + 1' : ' − 1')),
  ]);
  const terms = Object.fromEntries([['first', '1'], ...fixed, ...read]);
  return { start: terms.first, ...terms };
}

function rulesOf(keys: Values, { steps = '', moves }: Values, language: Language): string[] {
  const say = statementWords[language];
  const { rule, asks, bounds = '' } = keys;
  const isList = steps.includes(',');
  const least =
    Number(/steps:(-?\d+)/.exec(bounds)?.[1] ?? 0) -
    Number(/steps([+-]1)/.exec(keys.reads ?? '')?.[1] ?? 0);
  const goesBack = least < 0 || !!keys.steps?.includes('-');
  if (rule === 'out') {
    const question = asks === 'order' ? say.order : moves ? say.leaver : say.survivor;
    return [say.people, isList ? say.counts : say.count, goesBack ? say.countsBack : '', question];
  }
  const question = asks === 'moves' ? say.fewest : moves === '1' ? say.afterOne : say.afterMany;
  return [say.places, isList ? say.steps : say.step, goesBack ? say.stepsBack : '', question];
}

export const describe: Posing['describe'] = (keys, format, language) => {
  const say = statementWords[language];
  const reads = readsOf(keys, format);
  const terms = termsOf(keys, reads);
  const names: Values = keys.rule === 'out' ? { ...say.names, ...say.outNames } : say.names;
  const listed = reads.map(({ key, letter, offset }) =>
    filledIn(say.reads[offset as keyof typeof say.reads], { letter, name: names[key] ?? '' }),
  );
  return {
    rules: filledIn(rulesOf(keys, terms, language).filter(Boolean).join(' '), terms),
    input: `${say.line[reads.length - 1]}: ${listed.join('; ')}.`,
    output: say.outputs[keys.asks as keyof typeof say.outputs],
  };
};
