// Why a file gives no row.

export const fileTroubles = [
  'unknown',
  'notText',
  'unreadable',
  'tooLarge',
  'badZip',
  'badTable',
  'newerTable',
] as const;

export type FileTrouble = (typeof fileTroubles)[number];

export const maxFileMegabytes = 32;
/** A saved table of a whole school's programs must still open. */
export const maxJsonMegabytes = 200;
