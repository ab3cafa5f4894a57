import { html } from 'lit';
import type { Failure } from '../i18n/failure.js';
import type { Language } from '../i18n/language.js';
import type { SetKeys } from '../judge/exercise.js';
import type { Markup } from '../widgets/panel.js';
import { textBox } from '../widgets/text-box.js';
import { teacherWords } from './words.js';

/** The boxes that choose a set of tasks, for a row of `.fields`. `prefix` goes before their names. */
export function setBoxes(
  prefix: string,
  typed: SetKeys,
  failure: Failure | undefined,
  language: Language,
  type: (change: Partial<SetKeys>) => void,
): Markup {
  const say = teacherWords[language];
  const boxes = (['count', 'levels', 'seed'] as const).map((key) => {
    const box = { name: prefix + key, label: say[key], text: typed[key] };
    const own = failure?.field === key ? failure : undefined;
    return textBox({ ...box, failure: own }, language, (text) => type({ [key]: text }));
  });
  return html`${boxes}<p class="note remarks">${say.aboutLevels}</p>`;
}
