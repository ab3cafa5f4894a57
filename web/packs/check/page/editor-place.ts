// A course page may show several editors for one problem, as elements or as frames. Each needs its own draft.
import { isOwnPage } from '../../../core/host/place.js';
import { parseFragment } from '../../../core/keys/link.js';

/** For each problem, the elements that have shown its editor, in the order in which they did. */
const holders = new Map<string, Element[]>();

function placeAmongElements(element: Element, problem: string): number {
  const elements = holders.get(problem) ?? [];
  holders.set(problem, elements);
  if (!elements.includes(element)) {
    // A framework may put a new element in the place of an old one.
    const free = elements.findIndex(({ isConnected }) => !isConnected);
    elements[free < 0 ? elements.length : free] = element;
  }
  return elements.indexOf(element);
}

/** What a frame of ours was opened on, or nothing if that is no editor. */
function editorIn(frame: Window | undefined): string | undefined {
  try {
    if (frame?.location.pathname !== location.pathname) return undefined;
    const keys = parseFragment(frame.location.hash);
    const mode = keys.get('mode');
    const isEditor = keys.get('view') === 'task' ? mode !== 'practice' : mode === 'check';
    return isEditor ? `${keys.get('problem')}` : undefined;
  } catch {
    return undefined; // that frame is another site's
  }
}

let framePlace: number | undefined;

function placeAmongFrames(): number {
  const frames = Array.from({ length: parent.length }, (_, i) => parent[i]);
  const own = editorIn(window);
  const earlier = frames.slice(0, Math.max(0, frames.indexOf(window)));
  framePlace ??= own ? earlier.filter((frame) => editorIn(frame) === own).length : 0;
  return framePlace;
}

/** Empty for the first editor of this problem on the page, and then "#2", "#3" and so on. */
export function editorPlace(element: Element, problem: string): string {
  const place = isOwnPage ? placeAmongFrames() : placeAmongElements(element, problem);
  return place > 0 ? `#${place + 1}` : '';
}
