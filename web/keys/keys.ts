// The element's attributes are its whole stored state, and a link is a copy of them.

import { problems } from '../problems/index.js';
import type { Field, Problem, Values } from '../problems/problem.js';
import { settingKeys } from './link.js';

export function fieldsOf(problem: Problem): Field[] {
  return problem.fields.flatMap((field) => (field.asBits ? [field, field.asBits] : [field]));
}

const valueKeys = [...new Set(problems.flatMap(fieldsOf).map((field) => field.key))];

export const linkKeys = ['problem', ...valueKeys, 'turn', ...settingKeys];

export const modes = ['explore', 'practice', 'check'] as const;
export type Mode = (typeof modes)[number];

export function readMode(element: Element): Mode {
  return modes.find((mode) => mode === element.getAttribute('mode')) ?? 'explore';
}

/** Nothing if the attribute names an unknown problem. */
export function readProblem(element: Element): Problem | undefined {
  const id = element.getAttribute('problem');
  return id ? problems.find((problem) => problem.id === id) : problems[0];
}

/** With no key of the input at all, the sample. */
export function readValues(element: Element, problem: Problem): Values {
  const given = fieldsOf(problem).filter(({ key }) => element.hasAttribute(key));
  const values = Object.fromEntries(given.map(({ key }) => [key, element.getAttribute(key) ?? '']));
  return given.every((field) => field.isQuestion) ? { ...problem.sample, ...values } : values;
}

/** An emptied field keeps its key unless it is optional, or clearing all would bring the sample. */
export function writeValues(element: Element, problem: Problem, values: Values): void {
  element.setAttribute('problem', problem.id);
  element.removeAttribute('turn'); // it was a turn of another input
  for (const key of valueKeys) {
    const field = fieldsOf(problem).find((one) => one.key === key);
    const value = field && values[key];
    if (value === undefined || (value === '' && field?.whenEmpty === 'optional')) {
      element.removeAttribute(key);
    } else if (element.getAttribute(key) !== value) {
      element.setAttribute(key, value);
    }
  }
}
