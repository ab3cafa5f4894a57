import type { Language } from '../../../core/i18n/language.js';
import { byteOrderMark, csvLine } from '../handin/csv.js';
import { remarkOn } from '../handin/program-mark.js';
import { describeUnread, markWords, problemTitles } from '../handin/words.js';
import type { Unread } from './entries.js';
import type { WorkTable } from './tables.js';
import { tableWords } from './words.js';

/** Excel splits at semicolons wherever the decimal mark is a comma, as in Russia. */
function localDelimiter(): ',' | ';' {
  return (0.5).toLocaleString(navigator.language).includes(',') ? ';' : ',';
}

/** An exercise's cell is 1, 0, or empty if it was left out. Excel would round the reply itself. */
export function spreadsheet(tables: WorkTable[], unread: Unread[], language: Language): Blob {
  const say = { ...markWords[language], ...tableWords[language] };
  const width = Math.max(0, ...tables.map(({ work }) => Number(work.count ?? 0)));
  const exercises = Array.from({ length: width }, (_, i) => i);
  const marked = tables.flatMap(({ work, warning, rows }) =>
    rows.map(({ entry, score, place, namesakes, program }) => {
      const verdict = program
        ? [program.verdict, remarkOn(program, language)]
        : entry.outcomes
          ? []
          : [say.waiting];
      const remarks = [warning, namesakes > 1 ? say.repeat(place) : '', ...verdict]
        .filter(Boolean)
        .join('. ');
      const cells = exercises.map((i) => entry.outcomes.charAt(i).replace('-', ''));
      return [
        entry.submission.name,
        score ?? '',
        work.title,
        problemTitles(work, language),
        ...cells,
        remarks,
      ];
    }),
  );
  const lines = [
    [
      say.pupil,
      say.score,
      say.work,
      say.problems,
      ...exercises.map((i) => say.exercise(i + 1)),
      say.remarks,
    ],
    ...marked,
    ...unread.map((one) => [
      one.path,
      '',
      '',
      '',
      ...exercises.map(() => ''),
      describeUnread(one.unread, language),
    ]),
  ];
  const delimiter = localDelimiter();
  return new Blob([byteOrderMark, ...lines.map((line) => csvLine(line, delimiter))], {
    type: 'text/csv',
  });
}
