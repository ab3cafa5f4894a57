import { type CSSResult, css, unsafeCSS } from 'lit';
import type { Colour, Palette } from '../canvas/scene.js';

/** Blue, bluish green, red and amber; a shape always goes with the colour. */
const palette: Record<Colour, [light: string, dark: string]> = {
  background: ['#f7f6f2', '#15181d'],
  surface: ['#ffffff', '#20252d'],
  text: ['#1d232b', '#e9ecf1'],
  muted: ['#5a6370', '#a3adbb'],
  line: ['#d3d6db', '#414956'],
  accent: ['#2159c4', '#82b1ff'],
  good: ['#00735c', '#4fd1b0'],
  alert: ['#c81e1e', '#ff7373'],
  liked: ['#a8540a', '#f5b14c'],
};

/** For paper. */
export const lightPalette = Object.fromEntries(
  Object.entries(palette).map(([colour, [light]]) => [colour, light]),
) as Palette;

/** A host page overrides any colour with --circlework-NAME. */
function scheme(name: 'light' | 'dark'): CSSResult {
  const colours = Object.entries(palette).map(
    ([colour, [light, dark]]) =>
      `--${colour}: var(--circlework-${colour}, ${name === 'dark' ? dark : light});`,
  );
  return unsafeCSS(`color-scheme: ${name}; ${colours.join('')}`);
}

export const theme = css`
  :host { ${scheme('light')} }
  :host([theme='dark']) { ${scheme('dark')} }
  @media (prefers-color-scheme: dark) {
    :host(:not([theme='light'])) { ${scheme('dark')} }
  }
`;
