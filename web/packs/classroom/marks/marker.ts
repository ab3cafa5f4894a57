// Runs the class's programs, each in a fresh worker inside a sandbox.

import { inEachLanguage } from '../../../core/i18n/language.js';
import { type EditorId, editorNames } from '../../../core/keys/keys.js';
import { explainScore, type Scored, scoreSolution } from '../../check/judging/check-solution.js';
import { doubtWords } from '../../check/judging/doubt-words.js';
import { Judge, type Report } from '../../check/judging/judge.js';
import { shownStart } from '../../check/judging/shown.js';
import { lanesFor } from '../../check/runners/lanes.js';
import { megabyte } from '../../check/runners/rules.js';
import type { Machine } from '../../check/runners/workers/machine.js';
import { filesOf, importTools, runtimes } from '../../check/runtimes/loading.js';
import { hasFolder } from '../../check/runtimes/site-files.js';
import type { JudgeEngine } from '../../judge/engine.js';
import { type KeptMark, markOfReport, type ProgramMark, unmarked } from '../handin/program-mark.js';
import type { Handed } from './entries.js';

export type RuntimeTrouble = 'absent' | 'missing' | 'failed';

/** What one program takes at its caps on memory and files. For C++, Clang comes on top. */
const laneMegabytes = { python: 640, cpp: 2300 };

function lanesOf(editor: EditorId): number {
  // Only Chromium tells how much memory there is.
  const { deviceMemory = 4, hardwareConcurrency } = navigator as Navigator & {
    deviceMemory?: number;
  };
  return lanesFor(
    hardwareConcurrency,
    deviceMemory * 1024 * megabyte,
    laneMegabytes[editor] * megabyte,
  );
}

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
    failure: {
      ...failure,
      input: shownStart(input),
      output: shownStart(output),
      answer: shownStart(answer),
    },
  };
}

function markOf(report: Report): KeptMark {
  const marks = inEachLanguage((language) => shortened(markOfReport(report, language)));
  return { ...marks, link: report.failure?.link };
}

/** A program that fails is marked twice: for its score, and later for its causes too. */
export type Stage = 'score' | 'causes';

interface Listener {
  loading(share: number | undefined): void;
  marked(program: Handed, mark: KeptMark, stage: Stage): void;
}

export class Marker {
  /** By the id of a program whose causes are yet to be found. */
  private readonly scored = new Map<string, Scored>();
  /** They are kept between dialects, since Clang takes seconds to start. */
  private readonly machines: Record<EditorId, Machine[]> = { python: [], cpp: [] };

  /** It works until `signal` aborts. */
  constructor(
    private readonly engine: JudgeEngine,
    private readonly signal: AbortSignal,
    private readonly listener: Listener,
  ) {
    signal.addEventListener('abort', () => {
      for (const machine of Object.values(this.machines).flat()) machine.end();
    });
  }

  hasScored({ id }: Handed): boolean {
    return this.scored.has(id);
  }

  /** Marks programs in that dialect for as long as `take` gives any, or says why it cannot. */
  async markAll(
    editor: EditorId,
    take: () => Handed | undefined,
  ): Promise<RuntimeTrouble | undefined> {
    if (!hasFolder(editor)) return 'absent';
    const machines = this.machines[editor];
    try {
      const tools = await importTools(editor);
      if (!tools) return 'missing';
      machines[0] ??= tools.openMachine(this.listener.loading, filesOf(editor));
      // The others start from what it has loaded.
      await machines[0].ready(this.signal);
      while (machines.length < lanesOf(editor))
        machines.push(tools.openMachine(() => {}, filesOf(editor)));
      await Promise.all(machines.map((machine) => this.work(machine, editor, take)));
      return undefined;
    } catch {
      for (const machine of machines) machine.end();
      return this.signal.aborted ? undefined : 'failed';
    }
  }

  private async work(
    machine: Machine,
    editor: EditorId,
    take: () => Handed | undefined,
  ): Promise<void> {
    const { listener, signal } = this;
    for (let program = take(); program; program = take()) {
      const stage = this.hasScored(program) ? 'causes' : 'score';
      await machine.ready(signal);
      const mark = await this.markOne(machine, editor, program);
      signal.throwIfAborted();
      machine.forget();
      listener.marked(program, mark, stage);
    }
  }

  private async markOne(
    machine: Machine,
    editor: EditorId,
    { id, submission }: Handed,
  ): Promise<KeptMark> {
    const { problems, seed } = submission.work;
    const judge = new Judge(this.engine, problems[0] ?? '', BigInt(seed));
    const code = 'code' in submission ? submission.code : '';
    const runner = machine.runnerOf(code, judge.outputLimit, this.signal);
    const earlier = this.scored.get(id);
    try {
      if (earlier) {
        await runner.compile?.();
        return markOf(await explainScore(judge, runner, earlier, 'brief'));
      }
      const scored = await scoreSolution(
        judge,
        runner,
        judge.suite.seconds * runtimes[editor].timeFactor,
      );
      if (scored.report.failure) this.scored.set(id, scored);
      return markOf(scored.report);
    } catch {
      // Its worker has broken down, which proves nothing and must not stop the rest.
      if (earlier) return markOf(earlier.report);
      return inEachLanguage((language) => unmarked(doubtWords[language].interrupted, language));
    } finally {
      if (earlier) this.scored.delete(id);
    }
  }
}
