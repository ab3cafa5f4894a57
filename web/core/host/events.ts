/** What `circlework-answer` reports. Numbers are decimal strings. */
export interface AnswerDetail {
  problem: string;
  input: Record<string, string>;
  answer: string;
}

/** What `circlework-score` reports. */
export interface ScoreDetail {
  problem: string;
  seed: string;
  score: number;
  max: number;
}

/** What `circlework-check` reports. A results file has no editor and no code. */
export interface CheckDetail extends ScoreDetail {
  editor?: string;
  code?: string;
}

/** What `circlework-turn` reports. `current` is the item or minute of that turn, or '' if it has none. */
export interface TurnDetail {
  problem: string;
  turn: string;
  current: string;
}

/** What `circlework-guess` reports. The guess that there is no solution is 'none'. */
export interface GuessDetail {
  problem: string;
  guess: string;
  right: boolean;
}

interface Details {
  'circlework-turn': TurnDetail;
  'circlework-guess': GuessDetail;
  'circlework-check': CheckDetail;
  'circlework-answer': AnswerDetail;
  'circlework-score': ScoreDetail;
}

export function tellHost<Type extends keyof Details>(
  element: Element,
  type: Type,
  detail: Details[Type],
): void {
  const tell = (): unknown =>
    element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  // The script that listens may come further down the page.
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', tell);
  else tell();
}
