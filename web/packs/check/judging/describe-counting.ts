// What following a program has shown, in words.
import { filledIn } from '../../../core/i18n/failure.js';
import type { Language, Translated } from '../../../core/i18n/language.js';
import { type Followed, partingIn } from './follow.js';
import { explainingOf } from './problems.js';
import type { Finding } from './runner.js';
import { joined, quoted } from './sentences.js';

const en = {
  item: 'person',
  onTurn: 'On turn {turn}, line {line}',
  inTest: 'In test {test}, on turn {turn}, line {line}',
  removes: 'removes {item} {taken} from {variable}.',
  marks: 'marks {item} {taken} as gone in {variable}.',
  adds: 'adds {item} {taken} to {variable}.',
  idle: 'runs, but nobody leaves {variable}.',
  due: 'The count takes {item} {due}.',
  isRight: 'The counting is right: {variable} never parts from the true circle.',
  isRightSoFar: 'As far as the program gets, the counting in {variable} is right.',
  lookElsewhere: 'So look at how the program starts, when it stops and what it prints.',
};

const ru: typeof en = {
  item: 'номер',
  onTurn: 'На ходу {turn} строка {line}',
  inTest: 'В тесте {test} на ходу {turn} строка {line}',
  removes: 'убирает {item} {taken} из {variable}.',
  marks: 'вычёркивает {item} {taken} в {variable}.',
  adds: 'добавляет {item} {taken} в {variable}.',
  idle: 'выполняется, но в {variable} никто не выбывает.',
  due: 'По счёту нужно убрать {item} {due}.',
  isRight: 'Счёт верный: {variable} нигде не расходится с настоящим кругом.',
  isRightSoFar: 'На всех ходах, которые программа успела сделать, счёт в {variable} верный.',
  lookElsewhere: 'Проверьте, как программа начинает, когда останавливается и что выводит.',
};

const words: Translated<typeof en> = { en, ru };

/** Nothing if no variable holds the circle. */
export function describeCounting(
  followed: Followed,
  { problem, isRight }: { problem: string; isRight: boolean },
  language: Language,
): Finding | undefined {
  const say = words[language];
  const parting = partingIn(followed);
  const circle = parting?.circle ?? followed.circles[0];
  if (!circle) return undefined;
  const variable = quoted(circle.variable, language);
  if (!parting) {
    const hasEnded = followed.ending.verdict === 'ended' && !followed.isCut;
    const form = hasEnded ? joined(say.isRight, !isRight && say.lookElsewhere) : say.isRightSoFar;
    return { id: 'right-counting', text: filledIn(form, { variable }) };
  }
  const { turn, line, taken, due } = parting;
  const form = joined(
    followed.tests.length > 1 ? say.inTest : say.onTurn,
    say[taken === null ? 'idle' : circle.verb],
    say.due,
  );
  const text = filledIn(form, {
    variable,
    item: explainingOf(problem).item?.[language] ?? say.item,
    test: `${circle.test + 1}`,
    turn: `${turn}`,
    line: `${line}`,
    taken: `${taken}`,
    due: `${due}`,
  });
  return { id: 'difference', text, line };
}
