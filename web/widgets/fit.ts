/**
 * Tells the styles, in --above and --player, how much of the first screen goes to the header, to whatever stands
 * above the picture and to the player. That depends on the language and the input, so it is measured.
 */
export function leaveRoom(canvas: HTMLCanvasElement): void {
  const figure = canvas.parentElement;
  const app = canvas.closest('.app');
  const layout = canvas.closest('.explore');
  if (!figure || !app) return;
  const heightOf = (selector: string): number =>
    app.querySelector<HTMLElement>(selector)?.offsetHeight ?? 0;
  const isUnderText = layout && getComputedStyle(figure).position !== 'sticky';
  const above = isUnderText
    ? figure.getBoundingClientRect().top - layout.getBoundingClientRect().top
    : 0;
  figure.style.setProperty('--above', `${heightOf('.header') + Math.ceil(above)}px`);
  figure.style.setProperty('--player', `${heightOf('.player')}px`);
}
