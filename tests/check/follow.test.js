import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describeCauses } from '../../web/packs/check/judging/causes.ts';
import { checkSolution } from '../../web/packs/check/judging/check-solution.ts';
import { describeCounting } from '../../web/packs/check/judging/describe-counting.ts';
import { maxSteps } from '../../web/packs/check/judging/follow.ts';
import { CommandRunner } from '../../web/packs/check/runners/native/command-runner.ts';
import { compile } from '../../web/packs/check/runners/native/compile.ts';
import { follower, judgeOf } from '../support/following.js';
import { everyFourth, sampled } from '../support/long-pass.js';
import { pythonRunner } from '../support/page-python.js';
import { withList } from '../support/posed.js';
import {
  outsidePrograms,
  outsideSimulations,
  programsIn,
  pythonPrograms,
} from '../support/programs.js';

const simulations = [...programsIn('simulations'), ...programsIn('simulations-aside')];
const named = (start) => simulations.find(({ name }) => name.startsWith(start));
const followed = (code, input = '7 3', problem = 'josephus') => follower({ problem, code })(input);
const variablesOn = ({ steps, cells }, step) =>
  Object.fromEntries(steps.at(step).cells.map((cell) => cells[cell]));

describe('the first difference', () => {
  const aside = sampled(programsIn('simulations-aside'), everyFourth);
  test.for([...programsIn('simulations'), ...aside, ...outsideSimulations])(
    '$name',
    async (program) => {
      const { turn, line } = await follower(program)(program.input);
      expect({ turn, line }).toEqual({ turn: program.turn, line: program.line });
    },
  );

  test.for(sampled(programsIn('simulations'), everyFourth))(
    'an installed Python finds it too: $name',
    async (program) => {
      const compiled = await compile({ code: program.code, writtenIn: 'python' });
      const runner = new CommandRunner(compiled, () => 2 ** 16);
      const { turn, line } = await follower(program, runner)(program.input);
      expect({ turn, line }).toEqual({ turn: program.turn, line: program.line });
    },
  );

  test.each([
    [
      'A deque that turns',
      'On turn 1, line 6 removes person 4 from “q”. The count takes person 3.',
    ],
    [
      'People who are set',
      'On turn 1, line 10 marks person 4 as gone in “a”. The count takes person 3.',
    ],
    ['Only a growing', 'On turn 4, line 8 adds person 5 to “order”. The count takes person 7.'],
    [
      'Goes wrong only',
      'In test 3, on turn 2, line 6 removes sweet 3 from “s”. The count takes sweet 5.',
    ],
    [
      'Counts rightly',
      'The counting is right: “p” never parts from the true circle. ' +
        'So look at how the program starts, when it stops and what it prints.',
    ],
    [
      'Bool flags with a helper',
      'On turn 4, line 21 runs, but nobody leaves “est”. The count takes sweet 12.',
    ],
    ['A wrong recurrence', undefined],
  ])('%s is put into words', async (name, sentence) => {
    const program = named(name);
    const run = await follower(program)(program.input);
    const about = { problem: judgeOf(program.problem).problem, isRight: false };
    expect(describeCounting(run, about, 'en')?.text).toBe(sentence);
  });

  test.for(['2 3', '3 6'])(
    'a few marks in n + 1 cells do not tell the numbering',
    async (input) => {
      const { circles } = await follower(named('Bool flags of size n+1'))(input);
      expect(circles).toEqual([]);
    },
  );

  test('a turn that marks the spare cell is a turn', async () => {
    expect(await follower(named('Bool flags of size n+1'))('6 7')).toMatchObject({ turn: 1 });
  });

  test('a list whose last cell is marked is not read as numbered from 0', async () => {
    expect(await follower(named('Bool flags of size n+1'))('4 4')).toMatchObject({ turn: 2 });
  });

  test('ranks that are made anew after each turn are not taken for people', async () => {
    const code = `n, k = map(int, input().split())
ranks = list(range(n))
while len(ranks) > 1:
    ranks = list(range(len(ranks) - 1))
print(1)`;
    expect((await followed(code)).circles).toEqual([]);
  });

  test('people who really leave from the last down are followed', async () => {
    const { turn, circles } = await follower(named('Deque; rotates the wrong way'))('5 2');
    expect(circles[0].departures.map(({ item }) => item)).toEqual([5, 4, 3, 2]);
    expect(turn).toBe(1);
  });

  test('a ring from 0 is followed from its start, with counts that change', async () => {
    const problem = 'ring;rule=out;first=0;steps=3,-2;reads=n,start;bounds=n:2..50';
    const code = `n, i = map(int, input().split())
p = list(range(n))
for turn in range(n - 1):
    i = (i + [2, -1][turn % 2]) % len(p)
    p.pop(i)
print(p[0])`;
    const { turn, line, circles, tests } = await followed(code, '7 2', problem);
    expect(tests[0].game.order.slice(0, 2)).toEqual([4n, 2n]);
    expect(circles[0].departures.slice(0, 2).map(({ item }) => item)).toEqual([4, 3]);
    expect({ turn, line }).toEqual({ turn: 2, line: 5 });
  });
});

describe('a right program is never told of a difference', () => {
  const lessonPrograms = ['sweets', 'josephus'].flatMap((problem) => {
    const folder = `web/problems/${problem}/lesson/solutions`;
    return readdirSync(folder)
      .filter((name) => name.endsWith('.py'))
      .map((name) => ({ problem, name, code: readFileSync(`${folder}/${name}`, 'utf8') }));
  });
  const rightPrograms = [
    ...lessonPrograms,
    ...simulations.filter(({ isRight }) => isRight),
    ...pythonPrograms.filter(({ results, isUnjudged }) => !results && !isUnjudged),
    ...outsidePrograms('python').filter(({ score }) => score === 100),
    { problem: 'order', name: 'a list', code: withList('i + k - 1', '*order') },
  ].filter(({ problem }) => !['wheel', 'cinema'].includes(problem));
  const counts = ['2 1', '2 2', '3 2', '4 1', '7 3', '5 12', '8 8', '13 4'];
  const rows = ['2 1\n01', '3 3\n111', '3 2\n000', '5 1\n10011', '7 3\n0000001', '9 4\n011111111'];
  const sweets = [...rows.map((row) => `1\n${row}`), `${rows.length}\n${rows.join('\n')}`];

  test.for(sampled(rightPrograms, everyFourth))('$problem: $name', async (program) => {
    const followOn = follower(program);
    for (const input of program.problem === 'sweets' ? sweets : counts) {
      const { turn, output, isCut } = await followOn(input);
      expect(turn, input).toBeNull();
      // Being followed changes nothing in what it prints.
      if (!isCut)
        expect(output.trim().split(/\s+/), input).toEqual(
          judgeOf(program.problem).answerTo(input).trim().split(/\s+/),
        );
    }
  });
});

describe('a recording', () => {
  test('has each line once, with the variables after it and the output so far', async () => {
    const run = await followed(`from math import *
def half(x):
    return x // 2
a = [i * i
     for i in range(3)]
print(half(a[2]))
word = 'да'`);
    expect(run.steps.map(({ line }) => line)).toEqual([1, 2, 4, 6, 3, 6, 7]);
    expect(run.steps.map(({ printed }) => printed)).toEqual([0, 0, 0, 0, 0, 2, 2]);
    expect(run.steps[4].function).toBe('half');
    expect(variablesOn(run, 4)).toEqual({ a: '[0, 1, 4]', x: '4' });
    expect(variablesOn(run, -1)).toEqual({ a: '[0, 1, 4]', word: "'да'" });
  });

  test('shows any value briefly, and runs none of the program’s own code for that', async () => {
    const run = await followed(`class Node:
    def __init__(self, value): self.value, self.next = value, None
    def __repr__(self): raise SystemExit
a, b, c = Node(1), Node(2), Node(3)
a.next, b.next, c.next = b, c, b
big, long, own, words = 10 ** 5000, [0] * 10 ** 6, [], {'a': {2, 1}}
own.append(own)
rest = iter(own)`);
    expect(variablesOn(run, -1)).toMatchObject({
      a: '1 → 2 → 3 → 2 …',
      big: '≈ 2^16610',
      long: `[${'0, '.repeat(79)}0,…`,
      own: '[[<list>]]',
      words: "{'a': {1, 2}}",
      rest: '<list_iterator>',
    });
  });

  test('ends on the line that raised, however deep that is', async () => {
    const run = await followed('def f(x):\n    y = 1\n    return y // x\nprint(f(0))');
    expect(run.ending).toMatchObject({ verdict: 'crashed', error: /ZeroDivisionError/ });
    expect(run.steps.at(-1).line).toBe(3);
    expect(variablesOn(run, -1)).toEqual({ x: '0', y: '1' });
  });

  test('is cut off, even where the program catches everything', async () => {
    const run = await followed('i = 0\nwhile True:\n    try: i += 1\n    except: pass');
    expect(run.isCut).toBe(true);
    expect(run.steps).toHaveLength(maxSteps);
  });

  test('is cut off when the program floods its output', async () => {
    const run = await followed('while True:\n    print("x" * 1000)');
    expect(run.isCut).toBe(true);
    expect(run.steps.length).toBeLessThan(200);
  });

  test('keeps its steps when one line runs out of time', async () => {
    const runner = pythonRunner('a = 1\nb = sum(i for i in range(10 ** 12))', () => 100);
    const request = JSON.stringify({ maxSteps, games: [] });
    const { verdict, output } = await runner.record('', 0.3, request);
    expect(verdict).toBe('time');
    expect(JSON.parse(output).steps.map(({ line }) => line)).toEqual([1]);
  });

  test('gives sweets that behave as plain values', async () => {
    const code = `input(); input()
s = input()
likes = [c == '1' for c in s]
print(likes, s[1:] + 'x', {s: 1}[s + ''], sum(likes))
s[0] = '0'`;
    const { output, ending } = await followed(code, '1\n3 2\n101', 'sweets');
    expect(output).toBe('[True, False, True] 01x 1 2\n');
    expect(ending.error).toContain("'str' object does not support item assignment");
  });
});

describe('a report', () => {
  async function reportOn({ problem, code }) {
    const judge = judgeOf(problem);
    const runner = pythonRunner(code, judge.outputLimit);
    const report = await checkSolution(judge, runner, 0.5, () => {}, 'brief');
    return { report, causes: describeCauses(report, 'en') };
  }

  test('has the difference where it has no better cause, and plays that turn', async () => {
    const { problem, code } = named('A queue whose counter');
    // So that it ends on a count of 1.
    const { report, causes } = await reportOn({ problem, code: code.replace('c == k', 'c >= k') });
    expect(causes[0]).toMatchObject({ id: 'difference', line: 7 });
    expect(causes[0].text).toContain(`On turn ${report.failure.link.turn}, line 7 removes`);
    expect(causes.map(({ id }) => id)).not.toContain('unexplained');
  });

  test('keeps to a known mistake', async () => {
    const { causes } = await reportOn(named('A deque of truths'));
    expect(causes[0].id).toBe('textbook-start');
    expect(causes.map(({ id }) => id)).not.toContain('difference');
  });

  test('follows a larger input, if the smallest shows nothing', async () => {
    const { causes } = await reportOn(named('Bool flags of size n+1'));
    expect(causes[0]).toMatchObject({ id: 'difference', line: 13 });
    expect(causes[0].text).toMatch(/That was on another input, “4 \d+”/);
  });

  test('says that the counting is right, if the fault lies elsewhere', async () => {
    const { causes } = await reportOn(named('Counts rightly'));
    expect(causes[0].id).toBe('right-counting');
  });
});
