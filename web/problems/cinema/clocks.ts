import type { Scene, Surface } from '../../canvas/scene.js';
import {
  fill,
  onCircle,
  type Point,
  stroke,
  traceArc,
  traceLine,
  write,
} from '../../canvas/shapes.js';
import type { Clock } from '../../core/engine.js';
import { grouped } from '../../i18n/language.js';
import type { Words } from './words.js';

const maxLabelledClocks = 24;
const maxTicks = 60n;
const lineHeight = 18;

interface Grid {
  columns: number;
  cellWidth: number;
  cellHeight: number;
  radius: number;
  labelled: boolean;
}

function layOut(clocks: Clock[], width: number): Grid {
  const labelled = clocks.length <= maxLabelledClocks;
  const hasLongNumbers = clocks.some((clock) => clock.period + clock.wait > 10n ** 13n);
  const leastWidth = labelled ? (hasLongNumbers ? 230 : 140) : 36;
  const columns = Math.max(1, Math.min(clocks.length, Math.floor(width / leastWidth)));
  const cellWidth = width / columns;
  const radius = labelled ? Math.min(105, cellWidth / 2 - 14) : cellWidth / 2 - 4;
  const cellHeight = 2 * radius + (labelled ? 3 * lineHeight + 36 : 8);
  return { columns, cellWidth, cellHeight, radius, labelled };
}

function paintFace(
  surface: Surface,
  clock: Clock,
  centre: Point,
  radius: number,
  wins: boolean,
): void {
  const rim = Math.max(3, radius / 12);
  traceArc(surface, centre, radius, 0, clock.shown);
  surface.context.lineTo(centre.x, centre.y);
  fill(surface, 'accent', 0.25);
  traceArc(surface, centre, radius);
  stroke(surface, 'line', rim);
  if (wins) {
    traceArc(surface, centre, radius, clock.shown, 1);
    if (clock.wait > 0n) stroke(surface, 'good', rim);
  }
  const ticks = radius > 30 && clock.period <= maxTicks ? Number(clock.period) : 1;
  for (let tick = 0; tick < ticks; tick++) {
    traceLine(
      surface,
      [0.8, 0.92].map((part) => onCircle(centre, part * radius, tick / ticks)),
    );
    stroke(surface, 'muted', 1.5);
  }
  traceArc(surface, onCircle(centre, radius, 0), rim * 0.9);
  fill(surface, wins ? 'good' : 'muted');
  if (!clock.open) return;
  traceLine(surface, [centre, onCircle(centre, radius - rim, clock.shown)]);
  stroke(surface, 'text', rim / 3);
}

export function clocksScene(clocks: Clock[], shortestWait: bigint, say: Words): Scene {
  return {
    heightFor(width) {
      const { columns, cellHeight } = layOut(clocks, width);
      return Math.ceil(clocks.length / columns) * cellHeight;
    },
    paint(surface) {
      const { columns, cellWidth, cellHeight, radius, labelled } = layOut(clocks, surface.width);
      clocks.forEach((clock, i) => {
        const wins = clock.wait === shortestWait;
        const x = ((i % columns) + 0.5) * cellWidth;
        const y = Math.floor(i / columns) * cellHeight + radius + (labelled ? 12 : 4);
        paintFace(surface, clock, { x, y }, radius, wins);
        if (!labelled) return;
        if (!clock.open) write(surface, say.notOpen, { x, y }, { colour: 'muted', size: 13 });
        const lines = [
          say.hall(i + 1),
          say.length(grouped(clock.period)),
          say.wait(grouped(clock.wait)),
        ];
        lines.forEach((text, line) => {
          const colour = wins && line === 2 ? 'good' : 'text';
          const at = { x, y: y + radius + 22 + line * lineHeight };
          write(surface, text, at, { colour, size: 14, bold: line !== 1, maxWidth: cellWidth - 8 });
        });
      });
    },
  };
}
