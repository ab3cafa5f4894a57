import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { siteFolder } from '../../host/place.js';
import type { Entries } from '../../keys/link.js';
import { saveZip } from '../../widgets/files.js';
import { alert } from '../../widgets/notes.js';
import { defineOnce, type Markup, Panel } from '../../widgets/panel.js';
import { packageFiles } from './package.js';
import { scormWords } from './words.js';

class ScormButton extends Panel {
  /** A practice set or a programming task. Missing while the set's keys are wrong. */
  @property({ attribute: false }) task: Entries | undefined;
  @state() private saving: 'busy' | 'failed' | undefined;

  private async save(task: Entries, id: string, title: string): Promise<void> {
    if (this.saving === 'busy') return;
    this.saving = 'busy';
    try {
      await saveZip(await packageFiles(task, id, title), `${id}-scorm.zip`);
      this.saving = undefined;
    } catch {
      this.saving = 'failed';
    }
  }

  protected override render(): Markup {
    const { task, saving } = this;
    if (!task) return nothing;
    const { problem, words, language } = this.context;
    const say = scormWords[language];
    const { mode, seed = '', count = '', levels = '' } = Object.fromEntries(task);
    const isProgram = mode === 'check';
    const canPack = !isProgram || siteFolder !== undefined;
    const id = `circlework-${problem.id}-${isProgram ? 'python' : seed}`;
    const title = `${words.title}: ${isProgram ? 'Python' : this.context.say.modes.practice}`;
    const about = isProgram ? say.program : say.practice(seed, count, levels);
    return html`<div class="buttons">
        <button type="button" part="scorm" ?disabled=${!canPack} aria-disabled=${saving === 'busy'} @click=${() => this.save(task, id, title)}>${say.save}</button>
        ${saving === 'busy' ? html`<progress aria-label=${say.save}></progress>` : nothing}
        <span class="note">${canPack ? about : say.needsPython}</span>
      </div>
      ${saving === 'failed' && isProgram ? alert(say.failed) : nothing}`;
  }
}

defineOnce('circlework-scorm', ScormButton);
