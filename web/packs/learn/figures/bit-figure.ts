// What is left of a large number in a type that is too small for it.

import { grouped, type Language } from '../../../core/i18n/language.js';
import { cellIcon, legendOf } from '../../../core/problem/legend.js';
import type { Play } from '../../../core/problem/play.js';
import { type BitRow, bitRows } from './bit-rows.js';

const lost = { en: 'bits that are lost', ru: 'потерянные биты' };
const doubleBits = 53;

export function inInt(number: bigint): bigint {
  return BigInt.asIntN(32, number);
}

export function inDouble(number: bigint): bigint {
  return BigInt(Number(number));
}

export function signed(number: bigint): string {
  return number < 0n ? `−${grouped(-number)}` : grouped(number);
}

export function bitFigure(
  name: string,
  number: bigint,
  types: ('int' | 'double')[],
  language: Language,
): Play {
  const bits = number.toString(2).padStart(64, '0');
  const rows = types.map((type): BitRow => {
    const isLost = (i: number): boolean =>
      type === 'int' ? i < 32 : i >= bits.indexOf('1') + doubleBits;
    const kept = (type === 'int' ? inInt : inDouble)(number);
    const colourOf = (i: number) => (isLost(i) ? 'alert' : undefined);
    return { title: `${type}: ${signed(kept)}`, bits, colourOf };
  });
  const all = [{ title: `long long: ${grouped(number)}`, bits }, ...rows];
  const figure = {
    scene: bitRows(all),
    legend: legendOf([true, cellIcon(true, 'alert'), lost[language]]),
    sentence: `${name} = ${grouped(number)}`,
    facts: all.map(({ title }) => title),
  };
  return { lastTurn: 0n, figure: () => figure };
}
