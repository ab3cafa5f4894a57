// A task as a SCORM 1.2 package: one page that reports to the gradebook, and all that it loads.

import notices from '../../../../../build/NOTICES.txt?raw';
import { escaped } from '../../../../core/host/escape.js';
import type { SiteFiles } from '../../../../core/host/packing.js';
import type { Entries } from '../../../../core/keys/link.js';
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

/** `loaded` are the files that its page needs. */
export function packageFiles(
  task: Entries,
  id: string,
  title: string,
  loaded: SiteFiles,
): SiteFiles {
  const files: SiteFiles = new Map([
    ['index.html', packagePage(task)],
    ['NOTICES.txt', `\uFEFF${notices}`],
    ...loaded,
  ]);
  return new Map([['imsmanifest.xml', manifest(id, title, [...files.keys()])], ...files]);
}
