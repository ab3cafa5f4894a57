import type { Ending } from './runner.js';

const tokensOf = (text: string): string =>
  text
    .split(/[ \t-\r]+/)
    .filter(Boolean)
    .join(' ');

export const isRight = ({ verdict, output }: Ending, answer: string): boolean =>
  verdict === 'ended' && tokensOf(output) === tokensOf(answer);
