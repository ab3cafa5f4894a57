import { html } from 'lit';
import type { Pack } from '../../core/element/packs.js';
import { startJudge } from '../judge/engine.js';
import './page/check.js';
import styles from './page/styles.css?inline';

export const pack: Pack = {
  styles: [styles],
  start: startJudge,
  panel: (context) => html`<circlework-check .context=${context}></circlework-check>`,
};
