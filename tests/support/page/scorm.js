import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { bytesByPath } from '../archive.js';
import { bytesFrom } from './app.js';

const runtime = readFileSync('node_modules/scorm-again/dist/scorm12.js');

export const unreported = 'your score is not recorded';

/** Saves the package and unpacks it on the course's server, which knows no type for wasm. */
export async function upload({ course, page }) {
  const files = await bytesByPath(await bytesFrom(course.part('scorm')));
  for (const [path, bytes] of Object.entries(files)) {
    const headers = path.endsWith('.wasm') ? { 'Content-Type': 'application/octet-stream' } : {};
    course.host.publish(`/package/${path}`, bytes, headers);
  }
  course.host.publish('/runtime.js', runtime);
  const listed = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, 'application/xml');
    return [...manifest.querySelectorAll('resource > file')].map((one) => one.getAttribute('href'));
  }, new TextDecoder().decode(files['imsmanifest.xml']));
  expect(Object.keys(files)).toEqual(['imsmanifest.xml', ...listed]);
  return listed;
}

export async function packPractice({ course, page }) {
  await course.teach('set');
  await course.button('Change the tasks').click();
  await course.field('count').fill('3');
  await course.field('seed').fill('7');
  await course.button('Done').click();
  await upload({ course, page });
}
