// The checks of a checked build.

/** checks.cpp has a handler for each. */
export const gccChecks = [
  'signed-integer-overflow',
  'integer-divide-by-zero',
  'shift-exponent',
  'float-cast-overflow',
  'bounds',
  'null',
  'return',
];

/** g++ has no check of narrowing. */
export const clangChecks = [
  ...gccChecks.map((name) => (name === 'bounds' ? 'array-bounds' : name)),
  'implicit-signed-integer-truncation',
];

/** warnings.ts reads them. Clang gives the others unasked. */
export const gccWarnings = [
  '-Wuninitialized',
  '-Wformat',
  '-Wparentheses',
  '-Wempty-body',
  '-Wunused-value',
  '-Winit-self',
];
export const clangWarnings = ['-Wuninitialized', '-Wconditional-uninitialized'];
