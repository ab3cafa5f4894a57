import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { guard } from 'lit/directives/guard.js';
import type { Markup } from '../../../../core/widgets/context.js';
import { onText } from '../../../../core/widgets/controls.js';
import { keepLitLineInSight, listing, variableList } from '../../../../core/widgets/listing.js';
import { note } from '../../../../core/widgets/notes.js';
import { defineOnce, Panel } from '../../../../core/widgets/panel.js';
import { Player } from '../../../../core/widgets/player.js';
import { playByKey, playerButton, scrubber } from '../../../../core/widgets/player-bar.js';
import { describeCounting } from '../../judging/describe-counting.js';
import { describeCrash, syntaxRefusal } from '../../judging/describe-crash.js';
import { type Followed, partingIn } from '../../judging/follow.js';
import { quoted } from '../../judging/sentences.js';
import type { Token } from '../../runtimes/editor.js';
import { bothCircles, markedCircles } from './circles.js';
import { circleAt, markable, numberAt, outputAt, turnSteps, variablesAt } from './steps.js';
import { followWords } from './words.js';

export interface Recording {
  problem: string;
  code: string;
  tokens: Token[][];
  input: string;
  followed: Followed;
  isRight: boolean;
  /** Whether the true count has been kept back. */
  hidesTruth: boolean;
}

const linesPerSecond = 2;

/** One recording, to be stepped through. */
export class Trace extends Panel {
  /** Whether the code has changed since. */
  @property({ attribute: false }) isOld = false;
  @state() private step: number;
  /** The variable that is shown on the circle, where none holds the circle itself. */
  @state() private marked = '';
  private turnSteps: number[] = [];
  private readonly lines: unknown[];
  private readonly player = new Player(
    this,
    (step) => {
      this.step = Number(step);
    },
    () => {},
  );

  constructor(
    readonly recording: Recording,
    private readonly close: () => void,
  ) {
    super();
    const { followed, tokens } = recording;
    const last = Math.max(0, followed.steps.length - 1);
    this.step = partingIn(followed)?.step ?? (followed.ending.verdict === 'crashed' ? last : 0);
    this.lines = tokens.map((line) =>
      line.map(([text, classes]) => html`<span class=${classes}>${text}</span>`),
    );
    Object.assign(this.player, { lastTurn: BigInt(last), speed: linesPerSecond });
  }

  protected override firstUpdated(): void {
    this.reveal('.trace');
    this.querySelector<HTMLElement>('.trace')?.focus({ preventScroll: true });
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    this.player.turn = BigInt(this.step);
    if (changed.has('marked')) this.turnSteps = turnSteps(this.recording.followed, this.marked);
  }

  protected override updated(): void {
    keepLitLineInSight(this);
  }

  private goTo(step: number | undefined): void {
    if (step !== undefined) this.player.goTo(BigInt(step));
  }

  private counting(): Markup {
    const { recording, context } = this;
    const finding = describeCounting(recording.followed, recording, context.language);
    const parting = partingIn(recording.followed);
    if (!parting) return finding ? html`<p class="remark">${finding.text}</p>` : nothing;
    const { turn, line, step } = parting;
    return html`<p class="remark trace-difference">
      <span part="difference" data-turn=${turn} data-line=${line}>${finding?.text}</span>
      <button type="button" class="quiet" aria-disabled=${this.step === step} @click=${() => this.goTo(step)}
      >${followWords[context.language].toDifference}</button>
    </p>`;
  }

  /** Why the recording ends where it does, if the program has not come to its end. */
  private ending(): string | undefined {
    const { language } = this.context;
    const say = followWords[language];
    const { followed, code } = this.recording;
    const { ending, isCut, steps } = followed;
    const { verdict, error } = ending;
    const [refusal] = syntaxRefusal(ending, { code, writtenIn: 'python' })?.findings ?? [];
    if (refusal) return refusal[language].text;
    if (isCut) return say.cut;
    if (verdict === 'crashed' || verdict === 'memory')
      return describeCrash(error, verdict === 'memory', language).text;
    if (steps.length === 0) return say.nothing;
    return verdict === 'ended' ? undefined : say.stopped;
  }

  private pictures(): Markup {
    const { context, step, marked } = this;
    const { followed, problem } = this.recording;
    const circle = circleAt(followed, step);
    const test = followed.tests[circle?.test ?? 0];
    if (!test || (!circle && followed.tests.length > 1)) return nothing;
    const drawn = { problem, test, context };
    const turns = circle?.departures.filter((one) => one.step <= step).length ?? 0;
    const value = numberAt(followed, step, marked);
    const draw = (): Markup =>
      circle ? bothCircles(circle, turns, drawn) : markedCircles(marked, value, drawn);
    return html`<div class="trace-circles">
        ${guard([circle, turns, marked, value, context.language], draw)}
      </div>
      ${circle ? nothing : this.markChoice()}`;
  }

  private markChoice(): Markup {
    const say = followWords[this.context.language];
    const choose = onText((name) => {
      this.marked = name;
    });
    return html`<label class="buttons trace-mark">${say.mark}
      <select name="mark" @change=${choose}>
        <option value="">${say.noMark}</option>
        ${guard([], () => markable(this.recording.followed).map((name) => html`<option>${name}</option>`))}
      </select>
    </label>`;
  }

  private controls(): Markup {
    const { player, context, step } = this;
    const say = followWords[context.language];
    const byTurn = (label: string, to: number | undefined): Markup =>
      html`<button type="button" aria-disabled=${to === undefined} @click=${() => this.goTo(to)}>${label}</button>`;
    const turnButtons = [
      byTurn(
        say.earlierTurn,
        this.turnSteps.findLast((one) => one < step),
      ),
      byTurn(
        say.laterTurn,
        this.turnSteps.find((one) => one > step),
      ),
    ];
    return html`<div class="buttons trace-controls">
      <div class="player">
        ${playerButton('back', player, context)}
        ${playerButton(player.isPlaying ? 'pause' : 'play', player, context)}
        ${playerButton('forward', player, context)} ${scrubber(player, say.steps)}
      </div>
      ${this.turnSteps.length > 0 ? turnButtons : nothing}
    </div>`;
  }

  private stepping(): Markup {
    const { step, player } = this;
    const { language } = this.context;
    const say = followWords[language];
    const { followed } = this.recording;
    const now = followed.steps[step];
    if (!now) return nothing;
    const position = say.position(now.line, step + 1, followed.steps.length);
    return html`${this.pictures()} ${this.controls()}
      <div part="trace" class="trace-lines" data-line=${now.line}>
        <p class="note" aria-live=${player.isPlaying ? 'off' : 'polite'}>
          ${position}${now.function && say.inside(now.function)}
        </p>
        ${listing(this.lines, say.program, now.line - 1)}
        ${variableList(variablesAt(followed, step), outputAt(followed, step), language)}
      </div>`;
  }

  protected override render(): Markup {
    const { language } = this.context;
    const say = followWords[language];
    const { input, hidesTruth } = this.recording;
    const ending = this.ending();
    const heading = say.heading(quoted(input, language));
    return html`<section
      class="stack card trace ${this.isOld ? 'old' : ''}"
      tabindex="-1"
      aria-label=${heading}
      @keydown=${(event: KeyboardEvent) => playByKey({ player: this.player }, event)}
    >
      <div class="buttons trace-heading">
        <h2>${heading}</h2>
        <button type="button" class="quiet" @click=${this.close}>${say.close}</button>
      </div>
      ${note(this.isOld && say.old)} ${note(hidesTruth && say.hidden)} ${this.counting()}
      ${ending ? html`<p class="remark">${ending}</p>` : nothing} ${this.stepping()}
    </section>`;
  }
}

defineOnce('circlework-trace', Trace);
