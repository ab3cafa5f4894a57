import { html } from 'lit';
import type { Pack } from '../../core/element/packs.js';
import listingStyles from '../../core/widgets/listing.css?inline';
import { startJudge } from '../judge/engine.js';
import './page/check.js';
import { drafts } from './page/draft.js';
import { earlierDrafts } from './page/earlier-drafts.js';
import followStyles from './page/follow/styles.css?inline';
import styles from './page/styles.css?inline';
import { downloads } from './runtimes/loading.js';

export const pack: Pack = {
  styles: [listingStyles, styles, followStyles],
  start: () => Promise.all([startJudge(), drafts.open(), earlierDrafts.open(), downloads.open()]),
  panel: (context) => html`<circlework-check .context=${context}></circlework-check>`,
};
