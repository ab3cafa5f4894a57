// Built apart, into the site's python/ folder, and loaded only when a pupil asks for it.
export { Editor } from './editor.js';
export { type Progress, Python } from './python.js';
