// The films of a few halls on one axis of minutes. Times are counted from t until they are drawn.
import { badgeShapes } from '../../core/canvas/items.js';
import { arrowhead, box, line } from '../../core/canvas/paths.js';
import { type Colour, clamp, type Label, type Shape, widthOf } from '../../core/canvas/scene.js';
import type { Clock } from '../../core/engine/engine.js';
import { grouped, raised } from '../../core/i18n/language.js';

const edgeHeight = 24;
/** Starts that are closer would only blacken a lane. */
const maxStarts = 120n;
/** From here on, the axis is numbered from t. */
const longMinute = 100_000n;

export interface Lane extends Clock {
  name: string;
  colour: Colour;
  /** The colour of its wait, if that is shown. */
  tone?: 'good' | 'muted' | undefined;
  /** Whether all from t on is a question mark. */
  isHidden?: boolean;
}

export interface Timeline {
  t: bigint;
  /** How far it reaches past t. */
  after: bigint;
  lanes: Lane[];
  laneHeight: number;
  /** The minute that is being played. */
  now?: number | undefined;
  together?: bigint | undefined;
  /** Whether it starts at minute 0, however small that makes the rest. */
  isWhole?: boolean;
}

/** The least of 1, 2, 5, 10, 20… that cuts `length` into at most so many pieces. */
export function roundStep(length: bigint, pieces: number): bigint {
  for (let power = 1n; ; power *= 10n) {
    const step = [power, 2n * power, 5n * power].find((one) => one * BigInt(pieces) >= length);
    if (step) return step;
  }
}

const finestShare = 100_000n;

/** The whole number nearest to this share of `whole`. */
export function nearestPart(whole: bigint, share: number): bigint {
  return (whole * BigInt(Math.round(share * Number(finestShare))) + finestShare / 2n) / finestShare;
}

/** 5000000 as 5·10⁶. */
function short(number: bigint): string {
  const [, digits, zeros = ''] = /^(\d+?)(0{4,})$/.exec(String(number)) ?? [];
  return digits ? raised(`${digits === '1' ? '' : `${digits}·`}10^${zeros.length}`) : `${number}`;
}

export function timelineHeight({ lanes, laneHeight }: Timeline): number {
  return lanes.length * laneHeight + 2 * edgeHeight;
}

/** How much it shows before t: everything from minute 0, if that leaves the wait in sight. */
function pastOf({ t, after, isWhole }: Timeline): bigint {
  return isWhole || t <= 4n * after || t + after <= 60n ? t : after / 3n + 1n;
}

/** The starts that a lane shows. */
export function startsOf(lane: Lane, timeline: Timeline): bigint[] {
  const { t, after } = timeline;
  const { period, offset, wait, isHidden } = lane;
  const past = pastOf(timeline);
  const end = isHidden ? -1n : after;
  const first = offset - t > -past ? offset - t : wait - ((wait + past) / period) * period;
  const count = end < first ? 0n : (end - first) / period + 1n;
  return Array.from(
    { length: count > maxStarts ? 0 : Number(count) },
    (_, i) => first + BigInt(i) * period,
  );
}

function numbering(timeline: Timeline, width: number): [minute: bigint, text: string][] {
  const { t, after } = timeline;
  const past = pastOf(timeline);
  const isRelative = past < t && t >= longMinute;
  const origin = isRelative ? 0n : t;
  const name = (minute: bigint): string =>
    isRelative ? `t${minute > 0n ? `+${short(minute)}` : ''}` : short(t + minute);
  const room =
    after + origin < longMinute
      ? widthOf(name(after), 12) * (after + origin < 100n ? 1.3 : 1.5)
      : 72;
  const step = roundStep(past + after, Math.max(1, Math.floor(width / room)));
  const labels: [bigint, string][] = [];
  const first = isRelative ? 0n : ((t - past + step - 1n) / step) * step - t;
  for (let minute = first; minute <= after; minute += step) labels.push([minute, name(minute)]);
  return labels;
}

function endsOf({ lanes }: Timeline, width: number): [left: number, right: number] {
  return [Math.max(...lanes.map(({ name }) => widthOf(name, 14))) + 16, width - 12];
}

export function minuteAt(timeline: Timeline, width: number, x: number): bigint {
  const [left, right] = endsOf(timeline, width);
  const past = pastOf(timeline);
  return timeline.t - past + nearestPart(past + timeline.after, clamp((x - left) / (right - left)));
}

export function timelineShapes(timeline: Timeline, width: number, top: number): Shape[] {
  const { t, after, lanes, laneHeight, now, together } = timeline;
  const past = pastOf(timeline);
  const [left, right] = endsOf(timeline, width);
  const xOf = (time: bigint | number): number =>
    left + clamp((Number(time) + Number(past)) / Number(past + after)) * (right - left);
  const bottom = top + edgeHeight + lanes.length * laneHeight;
  const upright = (time: bigint): string =>
    line({ x: xOf(time), y: top + edgeHeight - 4 }, { x: xOf(time), y: bottom });

  function laneShapes(lane: Lane, row: number): Shape[] {
    const { name, colour, offset, wait, tone, isHidden } = lane;
    const y = top + edgeHeight + (row + 0.5) * laneHeight;
    const half = 0.4 * laneHeight;
    const ticks = startsOf(lane, timeline).map((start) =>
      line({ x: xOf(start), y: y - half }, { x: xOf(start), y: y + half }),
    );
    const to = xOf(isHidden ? 0n : after);
    const from = Math.min(to, xOf(offset - t));
    const unknown = { x: (to + right) / 2, y };
    const star = { x: xOf(wait), y };
    return [
      { text: name, at: { x: left - 12, y }, size: 14, colour, bold: true, align: 'end' },
      {
        path: box({ x: from, y: y - half }, to - from, 2 * half),
        fill: colour,
        opacity: 0.14,
      },
      { text: right - to > 12 ? '?' : '', at: unknown, size: 14, colour: 'muted' },
      { path: ticks.join(''), stroke: colour, width: 3 },
      { path: tone ? line({ x: xOf(0), y }, star) : '', stroke: tone, width: 0.3 * laneHeight },
      ...(tone === 'good'
        ? badgeShapes({ icon: 'star', colour: 'good' }, star, 0.3 * laneHeight + 2)
        : []),
    ];
  }

  const centred = (text: string, time: bigint, y: number, size: number): Label => {
    const margin = widthOf(text, size) / 2 + 2;
    return { text, at: { x: clamp(xOf(time), margin, width - margin), y }, size, colour: 'muted' };
  };
  const numbers = numbering(timeline, right - left).flatMap(([minute, text]): Shape[] => [
    { path: line(...[0, 4].map((dy) => ({ x: xOf(minute), y: bottom + dy }))), stroke: 'muted' },
    centred(text, minute, bottom + 17, 12),
  ]);
  return [
    { path: upright(0n), stroke: 'liked', width: 2 },
    ...lanes.flatMap(laneShapes),
    { path: line({ x: left, y: bottom }, { x: right, y: bottom }), stroke: 'muted' },
    ...numbers,
    { ...centred(`t = ${grouped(t)}`, 0n, top + edgeHeight / 2 - 2, 14), colour: 'liked' },
    {
      path: together === undefined ? '' : upright(together),
      stroke: 'text',
      width: 2,
      dashed: true,
    },
    { path: now === undefined ? '' : arrowhead({ x: xOf(now), y: bottom }, 0, 11), fill: 'text' },
  ];
}
