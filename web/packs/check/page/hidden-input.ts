import { solveForm } from '../../../core/problem/solve-form.js';
import type { Values } from '../../../core/problem/values.js';
import type { Context } from '../../../core/widgets/context.js';

/** As many as a box or a report shows the answers of. */
const maxTests = 50;

/** Whether a judge's text has an input that would give away the answer which is being guessed. */
export function holdsHiddenInput(text: string, context: Context): boolean {
  const { problem, inputs, language, askNow } = context;
  if (!inputs.isHidden) return false;
  const spelled = (values: Values): Values => solveForm(problem, values, askNow, language).input;
  const hidden = spelled(inputs.values);
  const tests = askNow('readForms', problem.id, text, 0, maxTests).value?.tests ?? [];
  return tests.some((test) => problem.givesAway(spelled(test), hidden));
}
