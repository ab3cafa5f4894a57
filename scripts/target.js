/** The oldest browsers that every script is built for. */
export const target = ['chrome109', 'firefox115', 'safari16.4'];
