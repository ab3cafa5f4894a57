import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { pngFile, svgFile } from '../canvas/export.js';
import { paletteOf } from '../canvas/paint.js';
import type { Figure } from '../problems/play.js';
import { save } from '../widgets/files.js';
import { alert } from '../widgets/notes.js';
import { defineOnce, type Markup, Panel } from '../widgets/panel.js';
import './homework/form.js';
import { homeworkWords } from './homework/words.js';
import './share/form.js';
import './tests-form.js';
import { teacherWords } from './words.js';

const pictureFiles = { png: pngFile, svg: svgFile };
type Format = keyof typeof pictureFiles;

/** What stands behind “For teachers”. */
class TeacherTools extends Panel {
  /** The open mode's picture, which changes without this panel being told. */
  @property({ attribute: false }) shownFigure?: () => Figure | undefined;
  @state() private hasNoPicture = false;

  private async savePicture(format: Format): Promise<void> {
    const figure = this.shownFigure?.();
    this.hasNoPicture = !figure;
    const file =
      figure && (await pictureFiles[format](figure.scene, paletteOf(this), figure.sentence));
    if (file) save(file, `${this.context.problem.id}.${format}`);
  }

  protected override render(): Markup {
    const { context } = this;
    const say = teacherWords[context.language];
    const pictureButton = (format: Format): Markup =>
      html`<button type="button" @click=${() => this.savePicture(format)}>${say.savePicture(format.toUpperCase())}</button>`;
    const homework = html`<h2>${homeworkWords[context.language].homework}</h2>
      <circlework-homework .context=${context}></circlework-homework>`;
    return html`<div class="card teacher">
      <div class="stack">
        <h2>${say.share}</h2>
        <circlework-share .context=${context}></circlework-share>
        <div class="buttons">${pictureButton('png')} ${pictureButton('svg')}</div>
        ${this.hasNoPicture && !this.shownFigure?.() ? alert(say.noPicture) : nothing}
      </div>
      <div class="stack">
        ${context.keys.hidesSolutions ? nothing : homework}
        <h2>${say.tests}</h2>
        <circlework-tests .context=${context}></circlework-tests>
      </div>
    </div>`;
  }
}

defineOnce('circlework-teacher', TeacherTools);
