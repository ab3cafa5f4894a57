/** The folders beside this file, in the order of the tabs. */
export const problemIds = ['wheel', 'cinema', 'sweets', 'josephus', 'ring'] as const;
