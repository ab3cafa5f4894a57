import { css, type LitElement, type ReactiveController, unsafeCSS } from 'lit';
import type { Colour, Palette } from '../canvas/scene.js';
import { isOwnPage } from '../host/place.js';
import { isDarkRound, languageRound, watchSurroundings } from '../host/surroundings.js';

/** Blue, bluish green, red, amber and violet; a shape always goes with the colour. */
const palette: Record<Colour, [light: string, dark: string]> = {
  background: ['#faf9f6', '#15181d'],
  surface: ['#ffffff', '#20252d'],
  text: ['#1d232b', '#e9ecf1'],
  muted: ['#5a6370', '#a3adbb'],
  line: ['#d9dbdf', '#414956'],
  accent: ['#2159c4', '#82b1ff'],
  good: ['#00735c', '#4fd1b0'],
  alert: ['#c81e1e', '#ff7373'],
  liked: ['#a8540a', '#f5b14c'],
  count: ['#a0289b', '#ee9be6'],
  tyre: ['#2b303a', '#3d4450'],
};

/** The page's own: behind a row of choices, and round a text box. */
const shades = {
  light: '--well: #eeece6; --edge: #8b929c;',
  dark: '--well: #0d0f13; --edge: #6c7685;',
};

/** A black tyre on every sheet would waste toner. */
export const paperPalette = {
  ...Object.fromEntries(Object.entries(palette).map(([colour, [light]]) => [colour, light])),
  background: '#ffffff',
  tyre: '#c3c7ce',
  font: 'Arial, sans-serif',
} as Palette;

/** A host page overrides any colour with --circlework-NAME. */
function scheme(name: 'light' | 'dark'): string {
  const colours = Object.entries(palette).map(
    ([colour, [light, dark]]) =>
      `--${colour}: var(--circlework-${colour}, ${name === 'dark' ? dark : light});`,
  );
  return `color-scheme: ${name}; ${colours.join('')} ${shades[name]}`;
}

/** Paper is always light. */
export const theme = css`
  :host { ${unsafeCSS(scheme('light'))} }
  @media screen { :host([theme='dark']) { ${unsafeCSS(scheme('dark'))} } }
`;

const amidDark = `@media screen { :host(:not([theme='light'])) { ${scheme('dark')} } }`;
const onHostsBackground =
  `:host([view='figure']:not([theme='light'], ` +
  `[theme='dark'])) { background: var(--circlework-background, none); }`;

/** Gives the element the scheme of the page round it, and draws it again when that page changes. */
export class Surroundings implements ReactiveController {
  /** A sheet, because an attribute would be the element's own choice. */
  private readonly sheet = new CSSStyleSheet();
  private watching: AbortController | undefined;
  private seen = '';

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostConnected(): void {
    const root = this.host.renderRoot as ShadowRoot;
    if (!root.adoptedStyleSheets.includes(this.sheet)) root.adoptedStyleSheets.push(this.sheet);
    this.watching = new AbortController();
    watchSurroundings(this.host, () => this.follow(), this.watching.signal);
    this.follow();
  }

  hostDisconnected(): void {
    this.watching?.abort();
  }

  private follow(): void {
    const { host } = this;
    const isDark = isDarkRound(host);
    const seen = [isDark, languageRound(host), getComputedStyle(host).fontFamily].join();
    if (seen === this.seen) return;
    this.seen = seen;
    this.sheet.replaceSync(`${isDark ? amidDark : ''} ${isOwnPage ? '' : onHostsBackground}`);
    host.requestUpdate();
  }
}
