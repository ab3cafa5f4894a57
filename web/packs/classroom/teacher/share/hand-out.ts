import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { isOnThisComputer, pageAddress, scriptAddress } from '../../../../core/host/addresses.js';
import type { SiteFiles } from '../../../../core/host/packing.js';
import { isFramed, isOwnPage } from '../../../../core/host/place.js';
import { type Entries, fitsLink, formatFragment, linkable } from '../../../../core/keys/link.js';
import type { Markup } from '../../../../core/widgets/context.js';
import { copyButton, selectAll } from '../../../../core/widgets/copy.js';
import { save } from '../../../../core/widgets/files.js';
import { alert, note } from '../../../../core/widgets/notes.js';
import { defineOnce, Panel } from '../../../../core/widgets/panel.js';
import { loadingWords } from '../../../check/runtimes/question.js';
import { hasFolder } from '../../../check/runtimes/site-files.js';
import { zipped } from '../../../check/zip.js';
import { menu } from '../menu.js';
import { elementCode, frameCode, wholePage } from './markup.js';
import { pythonFolder, scriptFiles } from './own-files.js';
import { qrCode } from './qr.js';
import { packageFiles } from './scorm.js';
import { shareWords } from './words.js';

type Form = 'link' | 'frame' | 'tag';

const frameHeights = { full: 800, figure: 560 };

/** Some keys as a link, a QR code, a frame, a tag and a file; and, if they are a task, as a SCORM package. */
class HandOut extends Panel {
  @property({ attribute: false }) offer!: Entries;
  /** What stands with the buttons that save. */
  @property({ attribute: false }) more: Markup = nothing;
  @state() private form: Form = 'link';
  @state() private saving: 'busy' | 'noPython' | 'noPack' | undefined;

  private get keys(): Record<string, string> {
    return Object.fromEntries(this.offer);
  }

  private get runsPython(): boolean {
    const { mode, editor } = this.keys;
    return mode === 'marks' || (mode === 'check' && editor !== 'cpp');
  }

  private get fileName(): string {
    const { problem, problems = problem, mode, seed } = this.keys;
    return ['circlework', mode === 'marks' ? mode : problems?.replaceAll(',', '-'), seed]
      .filter(Boolean)
      .join('-');
  }

  /** Fetches all that the offer needs to run, and has it saved. */
  private async saveWith(saver: (files: SiteFiles) => Promise<void>): Promise<void> {
    if (this.saving === 'busy') return;
    this.saving = 'busy';
    const [python, scripts] = await Promise.allSettled([
      this.runsPython && hasFolder('python') ? pythonFolder() : [],
      scriptFiles(),
    ]);
    if (python.status === 'rejected') this.saving = 'noPython';
    else if (scripts.status === 'rejected') this.saving = 'noPack';
    else {
      await saver(new Map([...python.value, ...scripts.value])).finally(() => {
        this.saving = undefined;
      });
    }
  }

  private async saveFile(files: SiteFiles): Promise<void> {
    const page = await wholePage(this.offer, files);
    save(new Blob([page], { type: 'text/html' }), `${this.keys.handin ?? this.fileName}.html`);
  }

  /** The gradebook knows the name and collects the score, so nothing is handed in. */
  private async savePackage(files: SiteFiles): Promise<void> {
    const { words, say } = this.context;
    const { fileName, runsPython } = this;
    const title =
      this.keys.handin ?? `${words.title}: ${runsPython ? 'Python' : say.modes.practice}`;
    const task = this.offer.filter(([key]) => key !== 'handin');
    save(await zipped(packageFiles(task, fileName, title, files)), `${fileName}-scorm.zip`);
  }

  private snippets(link: string | undefined): Partial<Record<Form, string>> {
    const tag = elementCode(scriptAddress() ?? 'circlework.js', linkable(this.offer));
    const height = frameHeights[this.keys.view === 'figure' ? 'figure' : 'full'];
    return link ? { link, frame: frameCode(link, height), tag } : { tag };
  }

  private fileButtons(): Markup {
    const { saving, runsPython } = this;
    const { view, mode } = this.keys;
    const { language } = this.context;
    const say = shareWords[language];
    const hasPython = runsPython && hasFolder('python');
    const lacksRuntime = (runsPython || mode === 'check') && !hasPython;
    const isBusy = saving === 'busy';
    const scorm = html`<button
      type="button"
      part="scorm"
      ?disabled=${lacksRuntime}
      aria-disabled=${isBusy}
      @click=${() => this.saveWith((files) => this.savePackage(files))}
    >${say.savePackage}</button>`;
    const without = runsPython ? say.withoutLanguage : say.withoutCpp;
    const aboutFile = hasPython ? say.withPython : lacksRuntime ? without : say.aboutFile;
    return html`<div class="buttons">
        <button
          type="button"
          aria-disabled=${isBusy}
          @click=${() => this.saveWith((files) => this.saveFile(files))}
        >${say.save}</button>
        ${view === 'task' ? scorm : nothing} ${this.more}
        ${isBusy ? html`<progress aria-label=${this.context.say.working}></progress>` : nothing}
      </div>
      ${note(
        [
          aboutFile,
          view === 'task' && (lacksRuntime ? say.noPackage : say.aboutPackage),
          isFramed && say.inFrame,
        ]
          .filter(Boolean)
          .join(' '),
      )}
      ${saving === 'noPython' ? alert(loadingWords[language].failed('Python')) : nothing}
      ${saving === 'noPack' ? alert(this.context.say.pack.failed) : nothing}`;
  }

  protected override render(): Markup {
    const { context, offer } = this;
    const say = shareWords[context.language];
    const page = pageAddress();
    const link = page && page.href + formatFragment(offer);
    const snippets = this.snippets(link);
    const form = link ? this.form : 'tag';
    const text = snippets[form] ?? '';
    const choose = (chosen: Form): void => {
      this.form = chosen;
    };
    const qr = link && qrCode(link, say.qr);
    const remarks = [
      link && !qr && say.noQr,
      !fitsLink(offer) && say.tooLong,
      page && isOnThisComputer(page) && say.onThisComputer,
      form === 'tag' ? !scriptAddress() && say.copyScript : !isOwnPage && say.besideScript,
    ];
    return html`<div class="hand-out">
      <div class="stack">
        <div class="buttons">
          ${link ? menu('form', say.form, say.forms, form, choose) : html`<span>${say.forms.tag}</span>`}
          ${copyButton(text, context, say.forms[form])}
        </div>
        <textarea
          id="share-${form}"
          readonly
          rows="2"
          aria-label=${say.forms[form]}
          .value=${text}
          @focus=${selectAll}
        ></textarea>
        ${note(remarks.filter(Boolean).join(' '))}
        ${this.fileButtons()}
      </div>
      ${qr || nothing}
    </div>`;
  }
}

defineOnce('circlework-hand-out', HandOut);
