// Runs the class's programs, each in a fresh worker inside a sandbox.

import { inEachLanguage } from '../../../core/i18n/language.js';
import { type EditorId, editorNames } from '../../../core/keys/keys.js';
import { checkSolution } from '../../check/judging/check-solution.js';
import { doubtWords } from '../../check/judging/doubt-words.js';
import { Judge } from '../../check/judging/judge.js';
import { shownStart } from '../../check/judging/shown.js';
import type { Machine } from '../../check/runners/workers/machine.js';
import { filesOf, importTools, runtimes } from '../../check/runtimes/loading.js';
import { hasFolder } from '../../check/runtimes/site-files.js';
import type { JudgeEngine } from '../../judge/engine.js';
import { type KeptMark, markOfReport, type ProgramMark, unmarked } from '../handin/program-mark.js';
import type { Handed } from './entries.js';

export type RuntimeTrouble = 'absent' | 'missing' | 'failed';

/** A slow program waits out its whole limit, so several run side by side. Clang is too large for that. */
const lanes = { python: Math.min(4, Math.max(2, navigator.hardwareConcurrency >> 1)), cpp: 1 };

/** The runtime that can run this entry. Undefined for replies, and for Pascal or Java. */
export function editorOf({ submission }: Handed): EditorId | undefined {
  const writtenIn = 'writtenIn' in submission ? submission.writtenIn : '';
  return writtenIn in editorNames ? (writtenIn as EditorId) : undefined;
}

/** Whether this copy of the page has that runtime. */
export function canRun(entry: Handed): boolean {
  const editor = editorOf(entry);
  return !!editor && hasFolder(editor);
}

/** A flood of output must not fill the browser's storage. */
function shortened({ failure, ...mark }: ProgramMark): ProgramMark {
  if (!failure) return { ...mark, failure };
  const { input, output, answer } = failure;
  return {
    ...mark,
    failure: { input: shownStart(input), output: shownStart(output), answer: shownStart(answer) },
  };
}

export class Marker {
  constructor(
    private readonly engine: JudgeEngine,
    private readonly signal: AbortSignal,
    private readonly listener: {
      loading(share: number | undefined): void;
      marked(program: Handed, mark: KeptMark): void;
    },
  ) {}

  /** Marks these programs, which are all in that dialect, or says why it cannot. */
  async markAll(editor: EditorId, programs: Handed[]): Promise<RuntimeTrouble | undefined> {
    if (!hasFolder(editor)) return 'absent';
    const machines: Machine[] = [];
    const endAll = (): void => {
      for (const machine of machines) machine.end();
    };
    this.signal.addEventListener('abort', endAll);
    try {
      const tools = await importTools(editor);
      if (!tools) return 'missing';
      const first = tools.openMachine(this.listener.loading, filesOf(editor));
      machines.push(first);
      // The others start from what it has loaded.
      await first.ready(this.signal);
      while (machines.length < lanes[editor])
        machines.push(tools.openMachine(() => {}, filesOf(editor)));
      const queue = [...programs];
      await Promise.all(machines.map((machine) => this.work(machine, editor, queue)));
      return undefined;
    } catch {
      return this.signal.aborted ? undefined : 'failed';
    } finally {
      endAll();
    }
  }

  private async work(machine: Machine, editor: EditorId, queue: Handed[]): Promise<void> {
    for (let program = queue.shift(); program; program = queue.shift()) {
      await machine.ready(this.signal);
      const mark = await this.markOne(machine, editor, program);
      this.signal.throwIfAborted();
      machine.forget();
      this.listener.marked(program, mark);
    }
  }

  private async markOne(
    machine: Machine,
    editor: EditorId,
    { submission }: Handed,
  ): Promise<KeptMark> {
    const { problems, seed } = submission.work;
    const judge = new Judge(this.engine, problems[0] ?? '', BigInt(seed));
    const code = 'code' in submission ? submission.code : '';
    const runner = machine.runnerOf(code, judge.maxOutputBytes, this.signal);
    const seconds = judge.suite.seconds * runtimes[editor].timeFactor;
    try {
      const report = await checkSolution(judge, runner, seconds, () => {}, 'brief');
      const marks = inEachLanguage((language) => shortened(markOfReport(report, language)));
      return { ...marks, link: report.failure?.link };
    } catch {
      // Its worker has broken down, which proves nothing and must not stop the rest.
      return inEachLanguage((language) => unmarked(doubtWords[language].interrupted, language));
    }
  }
}
