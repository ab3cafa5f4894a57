import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { paletteOf } from '../../../core/canvas/paint.js';
import { shortened } from '../../../core/i18n/language.js';
import type { Entries } from '../../../core/keys/link.js';
import { givensOf, inOneLine } from '../../../core/problem/givens.js';
import type { Figure } from '../../../core/problem/play.js';
import { fieldsOf } from '../../../core/problem/problem.js';
import type { Context, Markup } from '../../../core/widgets/context.js';
import { save } from '../../../core/widgets/files.js';
import { alert, note } from '../../../core/widgets/notes.js';
import { defineOnce, Panel } from '../../../core/widgets/panel.js';
import { pngFile, svgFile } from './picture-files.js';
import './share/hand-out.js';
import { teacherWords } from './words.js';

type Kind = 'screen' | 'picture' | 'question';

const pictureFiles = { png: pngFile, svg: svgFile };
type Format = keyof typeof pictureFiles;

function offerOf(kind: Kind, { keys, inputs, problem }: Context): Entries {
  const hasInput = keys.mode === 'explore' || keys.mode === 'learn';
  const screen = Object.fromEntries(keys.entries(keys.usedKeys));
  const look = Object.fromEntries(keys.entries(['lang', 'theme', 'solutions']));
  // A further question, such as a first bolt to try, may hold the answer.
  const input = Object.fromEntries(
    fieldsOf(problem).flatMap(({ key, isQuestion }) =>
      isQuestion || !(key in inputs.values) ? [] : [[key, inputs.values[key]]],
    ),
  );
  const offers = {
    screen,
    picture: { ...(hasInput ? screen : { ...input, ...look }), view: 'figure' },
    question: { ...input, ...look, answer: 'hidden' },
  };
  return Object.entries({ problem: problem.id, ...offers[kind] });
}

/** “Show it”: what is on screen, for a class or for another page. */
class ShowForm extends Panel {
  /** The open mode's picture, which changes without this panel being told. */
  @property({ attribute: false }) shownFigure?: () => Figure | undefined;
  @state() private kind: Kind = 'screen';
  @state() private hasNoPicture = false;

  private async savePicture(format: Format): Promise<void> {
    const figure = this.shownFigure?.();
    this.hasNoPicture = !figure;
    const file =
      figure && (await pictureFiles[format](figure.scene, paletteOf(this), figure.sentence));
    if (file) save(file, `${this.context.problem.id}.${format}`);
  }

  protected override render(): Markup {
    const { context, kind } = this;
    const { keys, inputs, problem, language } = context;
    const say = teacherWords[language];
    const choose = (chosen: Kind) => (): void => {
      this.kind = chosen;
    };
    const radio = (one: Kind): Markup =>
      html`<label class="switch"><input
        type="radio"
        name="shown"
        .checked=${one === kind}
        @change=${choose(one)}
      />${say.shown[one]}</label>`;
    const pictureButton = (format: Format): Markup =>
      html`<button
        type="button"
        @click=${() => this.savePicture(format)}
      >${say.savePicture(format.toUpperCase())}</button>`;
    const namesInput = kind === 'question' || (kind === 'picture' && keys.mode !== 'learn');
    return html`<div class="links" role="radiogroup" aria-label=${say.whatToShow}>
      ${(Object.keys(say.shown) as Kind[]).map(radio)}
    </div>
      ${note(namesInput && shortened(inOneLine(givensOf(problem, inputs.values, language)), 200))}
      <circlework-hand-out
        .context=${context}
        .offer=${offerOf(kind, context)}
        .more=${html`${pictureButton('png')} ${pictureButton('svg')}`}
      ></circlework-hand-out>
      ${this.hasNoPicture && !this.shownFigure?.() ? alert(say.noPicture) : nothing}`;
  }
}

defineOnce('circlework-show', ShowForm);
