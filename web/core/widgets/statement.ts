// The problem as a judge prints it. The limits, the points and the samples' outputs are the core's.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Group } from '../engine/engine.js';
import { filledIn } from '../i18n/failure.js';
import { type Language, raised, type Translated } from '../i18n/language.js';
import { scopeOf, scoringWords } from '../i18n/scoring.js';
import type { Context, Markup } from './context.js';
import { note } from './notes.js';

const en = {
  statement: 'Statement',
  memory: (megabytes: number): string => `Memory limit: ${megabytes} MB.`,
  input: 'Input',
  output: 'Output',
  limits: 'Limits',
  points: 'Scoring',
  allOrNothing: 'All or nothing: every test has to pass.',
  samples: 'Samples',
  source: 'Source',
};

const ru: typeof en = {
  statement: 'Условие',
  memory: (megabytes) => `Ограничение памяти: ${megabytes} МБ.`,
  input: 'Входные данные',
  output: 'Выходные данные',
  limits: 'Ограничения',
  points: 'Система оценки',
  allOrNothing: 'Всё или ничего: нужно пройти все тесты.',
  samples: 'Примеры',
  source: 'Источник',
};

export const statementWords: Translated<typeof en> = { en, ru };

export function originalLimits({ problem, words, askNow }: Context): string {
  return raised(filledIn(words.originalLimits ?? '', askNow('limitsOf', problem.id).value ?? {}));
}

function scoring(groups: Group[], language: Language): Markup {
  const say = scoringWords[language];
  if (groups.filter(({ points }) => points > 0).length === 1)
    return html`<p>${statementWords[language].allOrNothing}</p>`;
  const row = (group: Group, index: number): Markup =>
    html`<tr><td>${index}: ${scopeOf(group, say)}</td><td>${group.points}</td></tr>`;
  return html`<table><tr><th>${say.group}</th><th>${say.points}</th></tr>${groups.map(row)}</table>
    ${note(say.scoring)}`;
}

export interface Statement {
  name: string;
  /** In paragraphs. */
  story: string[];
  input: string;
  output: string;
  /** If they are not those of the last group. */
  limits?: string;
  seconds: number;
  megabytes?: number | undefined;
  groups: Group[];
  samples: [input: string, output: string | undefined][];
  footnote?: string;
}

export function statementCard(statement: Statement, language: Language): Markup {
  const { name, story, input, output, seconds, megabytes, groups, samples, footnote } = statement;
  const say = statementWords[language];
  const limits = statement.limits || raised(groups.at(-1)?.limits ?? '');
  const isJudged = groups.length > 0;
  const sample = (texts: unknown[]): Markup =>
    html`<tr>${texts.map((text) => html`<td><pre>${text}</pre></td>`)}</tr>`;
  return html`<article class="stack card statement">
    <h2>${name}</h2>
    ${note(isJudged && `${scoringWords[language].timeLimit(seconds)} ${megabytes ? say.memory(megabytes) : ''}`)}
    ${story.map((paragraph) => html`<p>${paragraph}</p>`)}
    <h3>${say.input}</h3><p>${input}</p>
    <h3>${say.output}</h3><p>${output}</p>
    ${limits ? html`<h3>${say.limits}</h3><p>${limits}.</p>` : nothing}
    ${isJudged ? html`<h3>${say.points}</h3>${scoring(groups, language)}` : nothing}
    <h3>${say.samples}</h3>
    <table><tr><th>${say.input}</th><th>${say.output}</th></tr>${samples.map(sample)}</table>
    ${note(footnote)}
  </article>`;
}

function wholeStatement(context: Context, hidesOutputs: boolean): Markup {
  const { problem, words, language, askNow } = context;
  const { groups = [], seconds = 1 } = askNow('scoringOf', problem.id).value ?? {};
  return statementCard(
    {
      ...words.statement,
      limits: originalLimits(context),
      seconds,
      megabytes: problem.megabytes,
      groups,
      samples: problem.samples.map((text) => [
        text,
        hidesOutputs ? '?' : askNow('solve', problem.id, text).value,
      ]),
      footnote: `${statementWords[language].source}: ${words.source}. ${words.statement.remark ?? ''}`,
    },
    language,
  );
}

/** A sample's output may be the very answer that is hidden. */
export function statement(context: Context, hidesOutputs = false): Markup {
  const shown = [context.problem, context.language, hidesOutputs];
  return html`${guard(shown, () => wholeStatement(context, hidesOutputs))}`;
}
