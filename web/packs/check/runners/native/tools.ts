// The compilers and the other tools of this machine.
import { compilerCaps, compileSeconds, megabyte } from '../rules.js';
import { type Command, type Exit, execute, withLimits } from './execute.js';
import { scratchFolder } from './scratch.js';

/** One that is not installed ends as `crashed`. */
export function runTool(command: Command, folder = scratchFolder()): Promise<Exit> {
  return execute({
    ...compilerCaps,
    command: withLimits(command, compilerCaps),
    folder,
    cwd: folder,
    input: '',
    // Its messages are read for the line and the cause.
    environment: { LANGUAGE: 'C' },
    seconds: compileSeconds,
    maxOutputBytes: megabyte,
    // Its first error may come after many warnings.
    keptErrorBytes: megabyte / 4,
  }).catch((error) => ({ verdict: 'crashed', badEnd: '', output: '', error: String(error) }));
}

const answers = new Map<string, Promise<string | undefined>>();

/** What a tool prints, or nothing if it fails. It is asked once, however many files are marked. */
export function askTool(...command: Command): Promise<string | undefined> {
  const key = command.join(' ');
  const answer =
    answers.get(key) ??
    runTool(command).then(({ verdict, output }) => (verdict === 'ended' ? output : undefined));
  answers.set(key, answer);
  return answer;
}

/** The first choice for which that command works. */
export async function firstWorking(
  choices: string[],
  commandOf: (choice: string) => Command,
): Promise<string | undefined> {
  for (const choice of choices) {
    if ((await askTool(...commandOf(choice))) !== undefined) return choice;
  }
  return undefined;
}
