// Safari 16.4 can cut off the output of its CompressionStream. Here, that stream loses everything.
import { gunzipSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { compressed } from '../../web/core/host/compression.ts';
import { packedTags } from '../../web/core/host/packing.ts';
import { lettersOf, readReceipt } from '../../web/packs/classroom/handin/receipt.ts';
import { startJudge } from '../../web/packs/judge/engine.ts';
import { bytesByPath, zipOf } from '../support/archive.js';

vi.hoisted(() => {
  vi.stubGlobal('CompressionStream', function cutOff() {
    return new TransformStream({ transform() {} });
  });
});

const numbers = (count) => fc.sample(fc.nat(), { seed: 1, numRuns: count }).join();

test('a long program comes back whole from its receipt', async () => {
  const engine = await startJudge();
  const work = { title: '7Б', problems: ['wheel'], seed: '1' };
  const submission = { name: 'Аня', work, writtenIn: 'python', code: `a = [${numbers(5000)}]` };
  expect(await readReceipt(engine, await lettersOf(engine, submission))).toEqual(submission);
});

test('a file comes back whole from a ZIP and from a saved page', async () => {
  const text = numbers(50_000);
  const { 'a.txt': unzipped } = await bytesByPath(await zipOf({ 'a.txt': text }));
  expect(Buffer.from(unzipped).toString()).toBe(text);
  const [, base64] = />(.*)</.exec(await packedTags(new Map([['a.txt', Buffer.from(text)]])));
  expect(gunzipSync(Buffer.from(base64, 'base64')).toString()).toBe(text);
});

test('zlib itself reads what is compressed, at any length', async () => {
  const contents = fc.tuple(fc.uint8Array({ maxLength: 70_000, size: 'max' }), fc.nat(5));
  const check = async ([bytes, copies]) => {
    const content = Buffer.concat(Array(copies).fill(bytes));
    expect(inflateSync(await compressed(content, 'deflate')).equals(content)).toBe(true);
  };
  await fc.assert(fc.asyncProperty(contents, check), { seed: 1, numRuns: 20 });
});
