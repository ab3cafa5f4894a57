// What cannot be installed for the user, so it is checked before anything is downloaded.
import { hasVersion, isWindows, StepError } from './shell.js';

/**
 * The bundler and the test runners support no other release below Node 24.
 * @type {Record<string, string>}
 */
const leastNodeByMajor = { 20: '20.19', 22: '22.12' };

/** They run sh, ps, python3 and a Unix compiler. */
const unixCommands = ['test', 'bench', 'fuzz'];

/**
 * @param {string} command
 * @returns {string}
 */
const underWsl = (command) => `\`npm run ${command}\` needs Linux. On Windows, run it under WSL:
  1. In PowerShell, as an administrator, run \`wsl --install -d Debian\`. Then open Debian.
  2. There, run \`sudo apt update && sudo apt install git g++ python3 procps chromium\`.
  3. Install Node 24 there too: https://nodejs.org/en/download
  4. Clone the project again into your home folder, not under /mnt/c, and run \`npm run ${command}\` in it.
\`npm start\` and \`npm run build\` do not need WSL.`;

/**
 * Throws if this machine cannot run the command.
 * @param {string} command
 */
export function checkSystem(command) {
  if (isWindows && unixCommands.includes(command)) throw new StepError(underWsl(command));
  const [major = ''] = process.versions.node.split('.');
  if (!hasVersion(process.versions.node, leastNodeByMajor[major] ?? '24.0')) {
    throw new StepError(
      `Node 24 or later is needed, or else 20.19 or 22.12. This is ${process.versions.node}.`,
    );
  }
}
