import { describeFailure, type Failure, type Reason } from '../i18n/failure.js';

export type ErrorCode = Failure['code'];

export class CircleworkError extends Error implements Failure {
  override readonly name = 'CircleworkError';
  readonly code: ErrorCode;
  /** The argument at fault, or 'input' for judge text as a whole. */
  readonly field: string;
  /** The place in the text, from 1; both are 0 if there is none. */
  readonly line: number;
  readonly column: number;
  /** These two choose and fill in the wording, and may change between releases. */
  readonly reason: Reason;
  readonly details: Record<string, string>;

  constructor(failure: Failure) {
    super(describeFailure(failure, 'en'));
    this.code = failure.code;
    this.field = failure.field;
    this.line = failure.line;
    this.column = failure.column;
    this.reason = failure.reason;
    this.details = failure.details;
  }
}

export function refusal(
  code: ErrorCode,
  reason: Reason,
  field: string,
  details: Record<string, string> = {},
): CircleworkError {
  return new CircleworkError({ code, reason, field, details, line: 0, column: 0 });
}

export function outOfMemory(): CircleworkError {
  return refusal('too-large', 'out-of-memory', 'input');
}
