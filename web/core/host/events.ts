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

interface Details {
  'circlework-check': CheckDetail;
  'circlework-answer': AnswerDetail;
  'circlework-score': ScoreDetail;
}

export function tellHost<Type extends keyof Details>(
  element: Element,
  type: Type,
  detail: Details[Type],
): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
