export const colours = [
  'text',
  'muted',
  'line',
  'surface',
  'accent',
  'good',
  'alert',
  'liked',
] as const;

export type Colour = (typeof colours)[number];

/** A canvas scaled so that lengths are CSS pixels. */
export interface Surface {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  palette: Record<Colour, string>;
}

/** A picture as a pure function of the size it is given. */
export interface Scene {
  heightFor(width: number): number;
  paint(surface: Surface): void;
}
