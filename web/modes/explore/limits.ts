// The limits and the points are the core's; this only words them.
import { filledIn } from '../../i18n/failure.js';
import { raised } from '../../i18n/language.js';
import { note } from '../../widgets/notes.js';
import type { Context, Markup } from '../../widgets/panel.js';

export function originalLimits({ problem, language, askNow }: Context): string {
  const limits = askNow('limitsOf', problem.id).value ?? {};
  return raised(filledIn(problem.words[language].originalLimits, limits));
}

export function scoring({ problem, say, askNow }: Context): string {
  const groups = askNow('makeSuite', problem.id, 0n).value?.groups.filter(
    ({ points }) => points > 0,
  );
  if (!groups || groups.length === 1) return say.allOrNothing;
  return raised(
    groups.map(({ points, limits }) => say.pointsFor(BigInt(points), limits)).join('; '),
  );
}

export function outsideNote(isOutside: boolean | undefined, context: Context): Markup {
  return note(isOutside && context.say.outside(originalLimits(context)));
}
