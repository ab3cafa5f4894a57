// The moves between items that stay, as chords that darken in their order.
import { angleTo, arrow, arrowhead, distance, line, onCircle, towards } from './paths.js';
import type { Moment, RingPicture } from './ring.js';
import { clamp, type Point, type Shape } from './scene.js';

/** More heads would hide the pattern. */
const maxArrows = 30;
/** Each shade is one path. */
const shades = 10;

/** Each stops `margin` short of its item, so that its head is seen. */
export function chords(
  { frame, closed }: RingPicture,
  moment: Moment,
  centre: Point,
  radius: number,
  margin: number,
): Shape[] {
  const stops = moment.path.map(({ at }) => onCircle(centre, radius, at));
  const width = clamp(margin / 7, 0.9, 4);
  const hasHeads = margin > 0 && frame.items.length <= maxArrows;
  const lines = Array.from({ length: shades }, () => '');
  const heads: string[] = [];
  stops.slice(1).forEach((to, i) => {
    const from = stops[i] ?? to;
    const shade = Math.ceil(((i + 1) * shades) / (stops.length - 1)) - 1;
    lines[shade] += line(from, to);
    const gap = distance(from, to) - 2 * margin;
    const tip = towards(to, from, margin / distance(from, to));
    if (hasHeads && gap > 4)
      heads.push(arrowhead(tip, angleTo(from, to), Math.min(gap, 6 + 3 * width)));
  });
  const shapes = lines.map(
    (path, i): Shape => ({ path, stroke: 'accent', width, opacity: 0.25 + (0.65 * i) / shades }),
  );
  shapes.push({ path: heads.join(''), fill: 'accent' });

  const [last, first] = [stops.at(-1), stops[0]];
  if (!closed || !moment.isOver || !last || !first || distance(last, first) === 0) return shapes;
  const reach = moment.lastLap * clamp(1 - margin / distance(last, first));
  return [...shapes, ...arrow(last, towards(last, first, reach), 'good', 4)];
}
