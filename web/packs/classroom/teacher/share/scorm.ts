// A task as a SCORM 1.2 package: one page that reports to the gradebook, and all that it loads.

import type { Entries } from '../../../../core/keys/link.js';
import { ownScript } from '../../../../core/queries/own-script.js';
import { pythonFiles } from '../../../check/runners/python/file-names.js';
import { siteFile } from '../../../check/runtimes/site-files.js';
import type { Archive } from '../../../check/zip.js';
import { escaped } from '../escape.js';
import { packagePage } from './markup.js';

/** It names no schema's location, because a package would then have to carry the schemas. */
function manifest(id: string, title: string, paths: string[]): string {
  const titled = `<title>${escaped(title)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course">${titled}
<item identifier="task" identifierref="page">${titled}</item>
</organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
${paths.map((path) => `<file href="${path}"/>`).join('\n')}
</resource></resources>
</manifest>
`;
}

async function fromSite(path: string): Promise<[string, Uint8Array<ArrayBuffer>]> {
  return [path, new Uint8Array(await (await siteFile(path)).arrayBuffer())];
}

/** Rejects if the task needs Python and the site does not give it. */
export async function packageFiles(task: Entries, id: string, title: string): Promise<Archive> {
  const needsPython = new Map(task).get('mode') === 'check';
  const python = needsPython ? pythonFiles.map((name) => fromSite(`python/${name}`)) : [];
  const files: Archive = new Map(await Promise.all(python));
  files.set('index.html', packagePage(task)).set('circlework.js', await ownScript());
  return new Map([['imsmanifest.xml', manifest(id, title, [...files.keys()])], ...files]);
}
