import { html } from 'lit';
import type { ClassroomPack } from '../../core/element/packs.js';
import { isPackage } from '../../core/host/place.js';
import type { Context, Markup } from '../../core/widgets/context.js';
import { pack as check } from '../check/index.js';
import { pack as practice } from '../practice/index.js';
import { serveGradebook } from './gradebook/index.js';
import { unconfirmed } from './gradebook/outbox.js';
import './marks/marks.js';
import marksStyles from './marks/styles.css?inline';
import './task/answer-sheet.js';
import { TaskGate } from './task/gate.js';
import { sheets } from './task/sheets.js';
import { sittings } from './task/sittings.js';
import taskStyles from './task/styles.css?inline';
import { outlines } from './teacher/posing/form.js';
import posingStyles from './teacher/posing/styles.css?inline';
import teacherStyles from './teacher/styles.css?inline';
import { teachersSeed, titledSets } from './teacher/titles.js';
import './teacher/tools.js';

function taskPanel(context: Context): Markup {
  const { mode, handin } = context.keys;
  if (mode === 'check') return check.panel(context);
  if (!handin) return practice.panel(context);
  return html`<circlework-answer-sheet .context=${context}></circlework-answer-sheet>`;
}

export const pack: ClassroomPack = {
  styles: [
    teacherStyles,
    posingStyles,
    ...practice.styles,
    ...check.styles,
    marksStyles,
    taskStyles,
  ],
  start: () =>
    Promise.all([
      practice.start?.(),
      check.start?.(),
      ...[sittings, sheets, unconfirmed, teachersSeed, titledSets, outlines].map((shelf) =>
        shelf.open(),
      ),
    ]),
  panel: (context) => html`<circlework-marks .context=${context}></circlework-marks>`,
  openGate(host) {
    // Before the task is first shown, since the gradebook knows who is working and how far they are.
    if (isPackage) serveGradebook(host);
    return new TaskGate(host, taskPanel);
  },
  tools: (context, shownFigure, close) =>
    html`<circlework-teacher .context=${context} .shownFigure=${shownFigure} .close=${close}></circlework-teacher>`,
};
