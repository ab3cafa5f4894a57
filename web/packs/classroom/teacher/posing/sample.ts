// A sample from the original problem shows whether the form says the same as its statement.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Language } from '../../../../core/i18n/language.js';
import type { Markup } from '../../../../core/widgets/context.js';
import { onText } from '../../../../core/widgets/controls.js';
import { alert, note, sentence } from '../../../../core/widgets/notes.js';
import { isRight } from '../../../check/judging/answers.js';
import { quoted } from '../../../check/judging/sentences.js';
import { attempt, judgeEngine } from '../../../judge/engine.js';
import type { Editing } from './rows.js';
import { posingWords } from './words.js';

function verdict(id: string, input: string, typedOutput: string, language: Language): Markup {
  const say = posingWords[language];
  const { value: answer = '', failure } = attempt(() => judgeEngine.answerTo(id, input));
  if (failure) return alert(sentence(failure, language));
  // A sample may be pasted whole, and a site may print its minus as a dash.
  const output =
    typedOutput
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/[\s\p{Cf}]+/gu, ' ')
      .trim() || judgeEngine.statedOutputIn(id, input);
  const ours = quoted(answer, language);
  if (!output) return note(say.ourAnswer(ours));
  return isRight({ verdict: 'ended', output, error: '' }, answer)
    ? html`<p class="good">${say.agrees}</p>`
    : alert(say.disagrees(ours, quoted(output, language)));
}

export function sampleBoxes(
  id: string | undefined,
  { outline, language, change }: Editing,
): Markup {
  const say = posingWords[language];
  const { sampleInput, sampleOutput } = outline;
  const box = (name: 'sampleInput' | 'sampleOutput'): Markup => html`<label>${say[name]}<textarea
    name=${name}
    rows="2"
    spellcheck="false"
    .value=${live(outline[name])}
    @input=${onText((text) => change({ [name]: text }))}
  ></textarea></label>`;
  const shown = (): Markup =>
    id && sampleInput.trim() ? verdict(id, sampleInput, sampleOutput, language) : nothing;
  return html`<div class="posing-sample">${box('sampleInput')}${box('sampleOutput')}</div>
    <div role="status">${guard([id, sampleInput, sampleOutput, language], shown)}</div>`;
}
