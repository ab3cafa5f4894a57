import { html, nothing } from 'lit';
import { state } from 'lit/decorators/state.js';
import { shortened } from '../../i18n/language.js';
import { defaultSet, keysOfSet, randomSeed, readSet, type SetKeys } from '../../judge/exercise.js';
import { type EditorId, editorNames } from '../../keys/keys.js';
import { givensOf, inOneLine } from '../../problems/givens.js';
import { note } from '../../widgets/notes.js';
import { defineOnce, type Markup, Panel } from '../../widgets/panel.js';
import '../scorm/button.js';
import { setBoxes } from '../set-boxes.js';
import { type Kind, offerOf } from './offers.js';
import { sharePanel } from './panel.js';
import { shareWords } from './words.js';

/** The choice of what to hand out, and the ways to do it. */
class ShareForm extends Panel {
  @state() private kind: Kind = 'screen';
  @state() private typed: Partial<SetKeys> = {};
  @state() private editor: EditorId | undefined;
  /** For a teacher who has no set open. Everyone has seen the answers of the default seed. */
  private readonly newSet = { ...defaultSet, seed: randomSeed() };

  private radios<Value extends string>(
    legend: string,
    labels: Record<Value, string>,
    chosen: Value,
    choose: (value: Value) => void,
  ): Markup {
    const radio = (value: Value): Markup =>
      html`<label class="switch"><input type="radio" name=${legend} .checked=${value === chosen} @change=${() => choose(value)} />${labels[value]}</label>`;
    return html`<div class="buttons" role="radiogroup" aria-label=${legend}>${(Object.keys(labels) as Value[]).map(radio)}</div>`;
  }

  protected override render(): Markup {
    const { context, kind } = this;
    const { keys, inputs, problem, language, askNow } = context;
    const say = shareWords[language];
    const typed = {
      ...(keys.mode === 'practice' ? keys.practiceSet : this.newSet),
      ...(kind === 'practice' && this.typed),
    };
    const set = readSet(problem, typed, askNow);
    const failure = 'reason' in set ? set : undefined;
    const editor = this.editor ?? keys.editor;
    const choices = { set: 'reason' in set ? typed : keysOfSet(set), editor };
    const isProgram = kind === 'program' || (kind === 'screen' && keys.mode === 'check');
    const givens = (): Markup =>
      note(shortened(inOneLine(givensOf(problem, inputs.values, language)), 200));
    const details: Record<Kind, () => Markup> = {
      screen: () => nothing,
      picture: () => (keys.mode === 'learn' ? nothing : givens()),
      question: givens,
      practice: () =>
        html`<div class="fields">${setBoxes('task-', typed, failure, language, (change) => {
          this.typed = { ...this.typed, ...change };
        })}</div>`,
      program: () =>
        html`${this.radios(say.editor, editorNames, editor, (chosen) => {
          this.editor = chosen;
        })}${note(say.needsSite)}`,
    };
    const packed = offerOf(
      isProgram ? 'program' : 'practice',
      { ...choices, editor: 'python' },
      context,
    );
    return html`${this.radios(say.handOut, say.kinds, kind, (chosen) => {
      this.kind = chosen;
    })}
      ${details[kind]()}
      ${kind === 'practice' && failure ? nothing : sharePanel(offerOf(kind, choices, context), context)}
      <circlework-scorm .context=${context} .task=${isProgram || !failure ? packed : undefined}></circlework-scorm>`;
  }
}

defineOnce('circlework-share', ShareForm);
