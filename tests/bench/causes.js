import { extensions, judgeSource } from '../support/judge.js';
import { programsIn } from '../support/programs.js';

/** Each wrong program's real fault beside the causes found, for a reader to compare. */
export function causes() {
  for (const set of ['wrong', 'pupils', 'pupils-aside']) {
    const programs = programsIn(set);
    let explained = 0;
    for (const { name, problem, language, code } of programs) {
      const { stdout } = judgeSource(problem, `a.${extensions[language]}`, code, ['--json']);
      const report = JSON.parse(stdout);
      console.log(`\n${problem}, ${language}, ${report.score}: ${name}`);
      for (const { id, text } of report.causes) console.log(`  ${id}: ${text}`);
      if (report.causes.length > 0) explained += 1;
    }
    console.log(`\n${explained} of the ${programs.length} in ${set}.json have a cause.`);
  }
}
