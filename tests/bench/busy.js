// Every shipped solution, judged ten times in each way while other processes take the processors.
import { execFile, spawn } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { runnerImport } from 'vite';
import { deflatedWasm } from '../../scripts/plugins.js';
import { launchOptions } from '../support/chromium.js';
import { workbenchOn } from '../support/page/workbench.js';
import { serveDist } from '../support/static-server.js';
import { folder, table } from './measure.js';

const busyProcesses = 8;
const rounds = 10;
/** Judging several at once only makes the machine busier, and the benchmark shorter. */
const lanes = 6;

const plainScores = { wheel: 40, cinema: 0, sweets: 100, josephus: 100 };
const solutions = Object.keys(plainScores).flatMap((problem) =>
  [problem === 'josephus' ? 'recurrence' : 'plain', 'fast'].flatMap((kind) =>
    ['py', 'cpp', 'pas'].map((ending) => ({
      problem,
      ending,
      path: resolve(`web/problems/${problem}/lesson/solutions/${kind}.${ending}`),
      name: `${problem}/${kind}.${ending}`,
      score: kind === 'fast' ? 100 : plainScores[problem],
    })),
  ),
);

const outputOf = (program, args) =>
  promisify(execFile)(program, args).then(
    ({ stdout }) => stdout,
    ({ stdout }) => stdout,
  );

async function repeated(judge) {
  const scores = [];
  while (scores.length < rounds) scores.push(await judge());
  return scores;
}

const onCommandLine = ({ problem, path }) =>
  repeated(async () => {
    const args = [process.execPath, 'dist/lib/cli.js', 'judge', problem, '--json', path];
    return JSON.parse(await outputOf('setsid', ['-w', ...args])).score;
  });

async function throughZip({ problem, path, name }, { unpackKit, reportIn }) {
  const kit = `${folder}/kits/${name}`;
  mkdirSync(kit, { recursive: true });
  unpackKit(problem, kit);
  return repeated(async () => {
    await outputOf('setsid', ['-w', 'sh', `${kit}/run.sh`, path]);
    const { isSettled, points } = reportIn(kit);
    return isSettled ? points : null;
  });
}

async function inPage({ problem, ending, path }, site) {
  if (ending === 'pas') return undefined;
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  const editor = ending === 'py' ? 'python' : 'cpp';
  await page.goto(
    `${site.url}/site/index.html#mode=check&lang=en&problem=${problem}&editor=${editor}`,
  );
  const { open, write, part, report, score } = workbenchOn(page);
  await open();
  await write(readFileSync(path, 'utf8'));
  const scores = await repeated(async () => {
    await part('check').click();
    await report.waitFor();
    return (await score.count()) ? Number(await score.getAttribute('data-value')) : null;
  });
  await browser.close();
  return scores;
}

export async function busy() {
  const zip = (await runnerImport('./tests/support/zip.js', { plugins: [deflatedWasm()] })).module;
  const site = await serveDist();
  const row = table('On a busy machine', 'Solution', 'Score', 'Page', 'Command line', 'ZIP');
  // `detached` is setsid: Linux shares the processors out by session. Each ends with this process.
  const loop = `while kill -0 ${process.pid}; do :; done`;
  const others = Array.from({ length: busyProcesses }, () =>
    spawn('sh', ['-c', loop], { detached: true, stdio: 'ignore' }),
  );
  const queue = [...solutions];
  async function lane() {
    for (let one = queue.shift(); one; one = queue.shift()) {
      const ways = [await inPage(one, site), await onCommandLine(one), await throughZip(one, zip)];
      const cell = (scores) =>
        scores ? `${scores.filter((got) => got === one.score).length} of ${rounds}` : '';
      row(`\`${one.name}\``, one.score, ...ways.map(cell));
    }
  }
  try {
    await Promise.all(Array.from({ length: lanes }, lane));
  } finally {
    for (const other of others) other.kill();
    site.close();
    rmSync(`${folder}/kits`, { recursive: true, force: true });
  }
}
