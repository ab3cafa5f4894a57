// Which way the imports in web/ may go, types included. docs/development.md has the picture.

/** What each pack may import besides the core. */
const namedPacks = {
  judge: [],
  store: [],
  formats: [],
  learn: [],
  practice: ['judge', 'store'],
  check: ['judge', 'store'],
  classroom: ['judge', 'store', 'formats', 'practice', 'check'],
};

/** A folder imports only from the rows below its own. */
const coreRows = [
  'element',
  'explore',
  'widgets',
  'keys',
  'host',
  'problem',
  'canvas|queries',
  'engine',
  'i18n',
];
const runnerRows = ['python|cpp|native|zip', 'checked|follow|workers'];
const checkRows = ['page', 'runtimes', 'runners', 'judging'];
const classroomRows = ['task|marks|gradebook', 'teacher', 'handin'];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

function downwards(folder, rows) {
  return rows.map((row, i) =>
    forbid(
      'downwards',
      { path: `^web/${folder}/(${row})/` },
      {
        path: `^web/${folder}/(${rows.slice(0, i + 1).join('|')})/`,
        pathNot: `^web/${folder}/$1/`,
      },
    ),
  );
}

module.exports = {
  forbidden: [
    forbid('core-alone', { path: '^web/core/' }, { path: '^(web/(?!core/)|build/release/judge)' }),
    ...Object.entries(namedPacks).map(([pack, named]) =>
      forbid(
        'named-packs',
        { path: `^web/packs/${pack}/` },
        { path: '^web/', pathNot: `^web/(core|packs/(${[pack, ...named].join('|')}))/` },
      ),
    ),
    forbid(
      'one-problem',
      { path: '^web/problems/([^/]+)/' },
      { path: '^web/(entries|problems)/', pathNot: '^web/problems/$1/' },
    ),
    // What solves and draws is in the core's script, so it may need neither a pack nor a part that travels with one.
    forbid(
      'optional-parts',
      {
        path: '^web/problems/',
        pathNot: '/(lesson/|posing/|(practice|judge|mistakes|summary|working)\\.ts$)',
      },
      {
        path: '^web/(packs/|problems/[^/]+/(lesson/|posing/|(practice|judge|mistakes|summary|working)\\.ts$))',
      },
    ),
    ...downwards('core', coreRows),
    ...downwards('packs/check', checkRows),
    ...downwards('packs/check/runners', runnerRows),
    ...downwards('packs/classroom', classroomRows),
  ],
  options: {
    // TypeScript 7 has no parser that other tools can call.
    parser: 'swc',
    doNotFollow: { path: '^(node_modules|build)/' },
  },
};
