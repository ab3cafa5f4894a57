// Defines <circle-work>.
import './problems.js';
import { defineElement } from '../core/element/circle-work.js';
import { type Pack, packSources } from '../core/element/packs.js';
import { served } from '../core/problem/catalogue.js';

// Whatever packs there are. Each is a chunk of its own, which is fetched when it is first imported.
const packs = import.meta.glob<Pack>('../packs/*/index.ts', { import: 'pack' });
for (const id of ['learn', 'practice', 'check', 'classroom'] as const) {
  const source = packs[`../packs/${id}/index.ts`];
  if (source) packSources[id] = source;
  else if (id !== 'classroom') served[id] = [];
}

defineElement();
