import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { raised } from '../../../core/i18n/language.js';
import type { Context, Markup } from '../../../core/widgets/context.js';
import { statement, statementWords } from '../../../core/widgets/statement.js';
import type { Toggle } from '../../../core/widgets/toggle.js';
import type { Judge } from '../judging/judge.js';
import { judgingOf } from '../judging/problems.js';
import { posedStatement } from './posed.js';

/** What the program must do. A teacher's statement is shown whole, since no other mode has it. */
export function brief(judge: Judge, wholeStatement: Toggle, context: Context): Markup {
  const { keys, language, words } = context;
  if (keys.isPosed) {
    const story = keys.get('story') ?? '';
    const card = (): Markup => posedStatement(judge, story, language);
    return html`<div part="statement">${guard([judge, story, language], card)}</div>`;
  }
  const { rules } = judgingOf(judge.problem).summary[language];
  return html`<p><span part="statement">${rules} ${words.question} ${words.statement.input}
      <span class="note">${raised(judge.suite.groups.at(-1)?.limits ?? '')}.</span></span>
      ${wholeStatement.button(statementWords[language].statement)}</p>
    ${wholeStatement.content(() => statement(context, context.inputs.isHidden))}`;
}
