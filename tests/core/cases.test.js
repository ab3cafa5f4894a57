// Published and precomputed answers, kept outside the project in the folder CIRCLEWORK_CASES.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'circlework';
import { describe, expect, test } from 'vitest';

const folder = process.env.CIRCLEWORK_CASES;
const rowsOf = (name) => (folder ? JSON.parse(readFileSync(join(folder, name), 'utf8')) : []);
const api = await load();

function spelled(result) {
  if (result instanceof Uint32Array) return Array.from(result, String);
  return result === null ? null : String(result);
}

function outcomeOf(problem, text) {
  try {
    return { expected: api.solve(problem, text) };
  } catch (error) {
    return { error: error.code };
  }
}

describe.skipIf(!folder)('cases', () => {
  test.each(['published.json', 'huge.json', 'ring.json'])('%s', (name) => {
    expect(rowsOf(name).length).toBeGreaterThan(0);
    for (const { call, args, expected, source } of rowsOf(name)) {
      const [problem, method] = call.split('.');
      const row = `${source}: ${call} ${JSON.stringify(args)}`;
      expect.soft(spelled(api[problem][method](args)), row).toEqual(expected);
    }
  });

  test.each(['typed.json', 'pasted.json'])('%s', (file) => {
    expect(rowsOf(file).length).toBeGreaterThan(0);
    for (const { name, problem, text, expected, error, mayRefuse } of rowsOf(file)) {
      const accepted = [
        expected === undefined ? { error: error ?? 'syntax' } : { expected },
        ...(mayRefuse ? [{ error: 'syntax' }] : []),
      ];
      expect.soft(accepted, name).toContainEqual(outcomeOf(problem, text));
    }
  });
});
