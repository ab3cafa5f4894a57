// The films of a few halls on one axis of minutes, with t, the waits and the common start.
import { badgeShapes } from '../../canvas/items.js';
import { arrowhead, box, line } from '../../canvas/paths.js';
import { fitted, type Shape } from '../../canvas/scene.js';
import type { Lane, Timeline } from '../../engine/engine.js';

const laneHeight = 20;
const labelHeight = 22;
/** How much of the past is shown, beside 1 for the future. */
const past = 0.25;

export interface TimelinePicture extends Timeline {
  /** Minutes from t, not always whole. */
  waited: number;
  tLabel: string;
  togetherLabel: string;
}

export function timelineHeight({ lanes }: Timeline): number {
  return lanes.length * laneHeight + 2 * labelHeight;
}

export function timelineShapes(timeline: TimelinePicture, width: number, top: number): Shape[] {
  const { lanes, together, waited, minuteLength } = timeline;
  const [left, right] = [34, width - 14];
  const xOf = (time: number): number => left + ((time + past) / (1 + past)) * (right - left);
  const bottom = top + labelHeight + lanes.length * laneHeight;
  const upright = (time: number): string =>
    line({ x: xOf(time), y: top + labelHeight - 4 }, { x: xOf(time), y: bottom + 2 });
  const shortest = Math.min(...lanes.map(({ nextStart }) => nextStart));

  function laneShapes({ hall, firstStart, nextStart, filmLength }: Lane, row: number): Shape[] {
    const y = top + labelHeight + (row + 0.5) * laneHeight;
    const from = xOf(Math.max(firstStart, -past));
    const starts = [nextStart];
    // Starts that are closer than a few pixels would only blacken the lane.
    for (let j = -60; j <= 200 && filmLength > 0.008; j++) starts.push(nextStart + j * filmLength);
    const ticks = starts
      .filter((time) => time >= Math.max(firstStart - 1e-9, -past) && time <= 1 + 1e-9)
      .map((time) => line({ x: xOf(time), y: y - 8 }, { x: xOf(time), y: y + 8 }));
    const wins = nextStart === shortest;
    return [
      { text: String(hall + 1), at: { x: left - 6, y }, size: 12, colour: 'text', align: 'end' },
      { path: box({ x: from, y: y - 8 }, right - from, 16), fill: 'accent', opacity: 0.2 },
      { path: ticks.join(''), stroke: 'accent', width: 2 },
      {
        path: line({ x: xOf(0), y }, { x: xOf(nextStart), y }),
        stroke: wins ? 'good' : 'muted',
        width: wins ? 6 : 2,
      },
      ...(wins ? badgeShapes({ icon: 'star', colour: 'good' }, { x: xOf(nextStart), y }, 7) : []),
    ];
  }

  const now = { x: xOf(waited * minuteLength), y: bottom };
  const tAt = { x: xOf(0) - 4, y: top + labelHeight / 2 - 2 };
  const togetherAt = { x: right + 8, y: bottom + labelHeight / 2 + 4 };
  const isShown = together >= 0 && together <= 1;
  const common = { text: timeline.togetherLabel, at: togetherAt, size: 13, align: 'end' } as const;
  return [
    ...lanes.flatMap(laneShapes),
    { path: upright(0), stroke: 'text', width: 2 },
    fitted(
      { text: timeline.tLabel, at: tAt, size: 13, colour: 'text', align: 'start' },
      width - tAt.x,
    ),
    { path: arrowhead(now, 0, 9), fill: 'text' },
    { path: isShown ? upright(together) : '', stroke: 'liked', width: 3, dashed: true },
    fitted({ ...common, colour: 'liked' }, width - 12),
  ];
}
