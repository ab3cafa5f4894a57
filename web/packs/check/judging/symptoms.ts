// What is left of the core's causes once a dialect's own tools have found a fault.
import type { Listed } from '../../judge/engine.js';
import type { Report } from './judge.js';
import type { Diagnosis } from './runner.js';

type Cause = Report['causes'][number];

/** These only say how the runs look, so any earlier fault can bring them about. */
const symptoms: string[] = [
  ...([
    'crash',
    'condition',
    'between-tests',
    'no-output',
    'no-number',
    'too-much-output',
  ] as const),
  ...(['same-output', 'constant-error', 'shifted-value', 'negative-output'] as const),
  ...(['several-numbers', 'decimal-point', 'whole-laps-off'] as const),
] satisfies Listed<'causeIds'>[];

const isSymptom = ({ id, details }: Cause): boolean =>
  symptoms.includes(id) || (id === 'too-slow' && !details.values);

export function withDiagnosis(
  report: Report,
  { findings, isRoot }: Diagnosis,
  input: string,
): Report {
  const isReplaced = (cause: Cause): boolean =>
    (isRoot && isSymptom(cause)) ||
    (cause.id === 'crash' &&
      cause.details.input === input &&
      findings.some(({ en }) => ['crash', 'recursion', 'overflow'].includes(en.id)));
  const isNew = ({ en }: Diagnosis['findings'][number]): boolean =>
    report.located.every(({ finding }) => finding.en.id !== en.id || finding.en.line !== en.line);
  return {
    ...report,
    causes: report.causes.filter((cause) => !isReplaced(cause)),
    located: [...report.located, ...findings.filter(isNew).map((finding) => ({ finding, input }))],
  };
}
