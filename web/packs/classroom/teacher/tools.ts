import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { cache } from 'lit/directives/cache.js';
import type { Figure } from '../../../core/problem/play.js';
import type { Values } from '../../../core/problem/values.js';
import type { Markup } from '../../../core/widgets/context.js';
import { defineOnce, Panel } from '../../../core/widgets/panel.js';
import { posingKeys } from '../../check/judging/posed.js';
import './homework/form.js';
import './show-form.js';
import './task-form.js';
import { teacherWords } from './words.js';

type Purpose = 'show' | 'set' | 'print';

/** What stands behind “For teachers”: one question, and then the form for its answer. */
class TeacherTools extends Panel {
  @property({ attribute: false }) shownFigure?: () => Figure | undefined;
  /** Closes this panel. */
  @property({ attribute: false }) close?: () => void;
  @state() private purpose: Purpose | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    // A saved file needs every pack, and Save should not have to wait. It reports a failure itself.
    if (import.meta.env.MODE === 'circlework') classicScript.fetchPacks().catch(() => {});
  }

  private async choose(purpose: Purpose | undefined): Promise<void> {
    this.purpose = purpose;
    await this.updateComplete;
    // The button that had the focus is gone.
    this.querySelector('button')?.focus();
  }

  /** Files that are dropped on the table are then marked for the problem with the keys `posed`. */
  private readonly marksLink = (posed?: Values): Markup => {
    const open = (): void => {
      const { keys } = this.context;
      const cleared = posed ? [...posingKeys(keys.problem), 'story'].map((key) => [key, null]) : [];
      keys.set({ ...Object.fromEntries(cleared), ...posed, mode: 'marks' });
      this.close?.();
    };
    return html`<button type="button" class="quiet" @click=${open}>${this.context.say.marks}</button>`;
  };

  /** What a teacher can do with the open problem. */
  private get purposes(): Purpose[] {
    const { keys } = this.context;
    const allowed = {
      show: true,
      set: keys.offers('practice') || keys.offers('check') || keys.problem.isPosable,
      // A sheet comes with its answer key.
      print: keys.offers('practice') && !keys.hidesSolutions,
    };
    return (Object.keys(allowed) as Purpose[]).filter((purpose) => allowed[purpose]);
  }

  private question(): Markup {
    const say = teacherWords[this.context.language];
    const choice = (purpose: Purpose): Markup =>
      html`<button type="button" @click=${() => this.choose(purpose)}><b>${say.purposes[purpose]}</b>
        <span class="note">${say.aboutPurposes[purpose]}</span></button>`;
    return html`<div class="purposes" role="group" aria-label=${say.question}>${this.purposes.map(choice)}</div>
      <p class="note">${say.hasReceipts} ${this.marksLink()}</p>`;
  }

  private form(purpose: Purpose): Markup {
    const { context } = this;
    if (purpose === 'print')
      return html`<circlework-homework .context=${context}></circlework-homework>`;
    if (purpose === 'set')
      return html`<circlework-set-task .context=${context} .marksLink=${this.marksLink}></circlework-set-task>`;
    return html`<circlework-show .context=${context} .shownFigure=${this.shownFigure}></circlework-show>`;
  }

  protected override render(): Markup {
    const purpose = this.purposes.find((one) => one === this.purpose);
    const say = teacherWords[this.context.language];
    const isWide = purpose === 'set' && this.context.keys.problem.isPosable;
    return html`<div class="stack card teacher ${isWide ? 'wide' : ''}">
      <div class="links">
        <h2>${purpose ? say.purposes[purpose] : say.question}</h2>
        ${
          purpose
            ? html`<button
              type="button"
              class="quiet aside"
              @click=${() => this.choose(undefined)}
            >${say.back}</button>`
            : nothing
        }
      </div>
      ${cache(purpose ? this.form(purpose) : this.question())}
    </div>`;
  }
}

defineOnce('circlework-teacher', TeacherTools);
