// What a click on a cell opens.

import { html, nothing } from 'lit';
import { pageAddress } from '../../../core/host/addresses.js';
import { formatFragment } from '../../../core/keys/link.js';
import { inOneLine } from '../../../core/problem/givens.js';
import type { Values } from '../../../core/problem/values.js';
import type { Context, Markup } from '../../../core/widgets/context.js';
import { digits, note, spaced } from '../../../core/widgets/notes.js';
import { baseOf } from '../../check/judging/posed.js';
import { reportWords } from '../../check/judging/report-words.js';
import { visible } from '../../check/judging/shown.js';
import { cause, labelled, labelledText, unjudged } from '../../check/page/findings.js';
import { judgeEngine } from '../../judge/engine.js';
import { questionOf } from '../../practice/exercise.js';
import { practiceOf } from '../../practice/problems.js';
import type { ProgramMark } from '../handin/program-mark.js';
import { isRight, mistakesOf, type ReplyMark, repliesOf } from '../handin/reply-marks.js';
import type { Handed } from './entries.js';
import { canRun } from './marker.js';
import type { Row } from './tables.js';
import { tableWords } from './words.js';

export interface RowActions {
  remove(entry: Handed): void;
  markAgain(entries: Handed[]): void;
}

function playLink(problem: string, values: Values | undefined, { language }: Context): Markup {
  const page = pageAddress();
  if (!page || !values) return nothing;
  const address =
    page.href + formatFragment(Object.entries({ problem, ...values, lang: language }));
  return html`<a class="quiet" target="_blank" href=${address}>${reportWords[language].play}</a>`;
}

function replyDetail(mark: ReplyMark, { language, askNow }: Context): Markup {
  const { exercise, reply, answer } = mark;
  const say = tableWords[language];
  const { givens, text } = questionOf(exercise, askNow, language);
  const fitting = (id: string): Markup =>
    cause({ id, text: `${say.fits} ${practiceOf(exercise.problem).mistakes[language][id]}` });
  return html`<p><b>${exercise.problem.words[language].title}: ${spaced(inOneLine(givens))}.</b> ${spaced(text)}</p>
    <dl class="texts">
      ${labelled(
        say.reply,
        html`<b class=${isRight(mark) ? 'good' : 'wrong'}>${
          reply ? digits(reply) : say.leftOut
        }</b>`,
      )}
      ${labelled(reportWords[language].answer, html`<b>${digits(answer)}</b>`)}
    </dl>
    ${mistakesOf(judgeEngine, mark).map(fitting)}`;
}

function programDetail(code: string, mark: ProgramMark | undefined, { language }: Context): Markup {
  const say = { ...reportWords[language], ...tableWords[language] };
  const { input = '', output, answer = '' } = mark?.failure ?? {};
  const failure = html`<dl class="texts">
    ${labelledText(say.input, input)}
    ${labelledText(say.printed, output || say.nothing)}
    ${labelledText(say.answer, answer)}
  </dl>${note(mark?.failure?.difference)}`;
  const lines = visible(code)
    .trimEnd()
    .split('\n')
    .map((line, i) => `${String(i + 1).padStart(3)}  ${line}`);
  return html`${mark?.causes.map(cause)} ${unjudged(mark?.doubt)} ${mark?.failure ? failure : nothing}
    <dl class="texts">${labelledText(say.program, lines.join('\n'))}</dl>`;
}

export function detail(
  { entry, program }: Row,
  exercise: number,
  actions: RowActions,
  context: Context,
): Markup {
  const { submission, path, mark } = entry;
  const say = tableWords[context.language];
  const reply = repliesOf(judgeEngine, submission)[exercise];
  const link = (label: string, press: (entry: Handed) => void): Markup =>
    html`<button type="button" class="quiet" @click=${() => press(entry)}>${label}</button>`;
  return html`<div class="stack marks-detail">
    ${
      reply
        ? replyDetail(reply, context)
        : programDetail('code' in submission ? submission.code : '', program, context)
    }
    ${note(path && `${say.file}: ${path}`)}
    <div class="links">
      ${playLink(
        reply?.exercise.problem.id ?? baseOf(submission.work.problems.join()),
        reply?.exercise.values ?? mark?.link,
        context,
      )}
      ${mark && canRun(entry) ? link(say.markAgain, () => actions.markAgain([entry])) : nothing}
      ${link(say.removeRow, actions.remove)}
    </div>
  </div>`;
}
