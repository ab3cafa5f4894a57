import { TabShelf } from '../../../core/host/storage.js';
import type { Position } from '../../../core/widgets/stage.js';
import { judgeEngine } from '../../judge/engine.js';
import type { Report } from '../judging/judge.js';

/** A report, the code that it is for if that came from the editor, and the turn of its picture. */
export interface Checked extends Partial<Position> {
  report: Report;
  code?: string;
}

/** It lasts as long as the tab, so that the next pupil at this computer does not see it. */
const shelf = new TabShelf<Checked>('check', 1);

export function keptReport(slot: string): Checked | undefined {
  return shelf.get(`report ${slot}`);
}

export function keepReport(slot: string, checked: Checked): void {
  const { report } = checked;
  // A whole order may have megabytes, of which a report shows only the start.
  const start = (text: string): string => text.slice(0, judgeEngine.usualOutputBytes);
  const failure = report.failure && {
    ...report.failure,
    run: { ...report.failure.run, output: start(report.failure.run.output) },
    answer: start(report.failure.answer),
  };
  shelf.set(`report ${slot}`, { ...checked, report: { ...report, failure } });
}
