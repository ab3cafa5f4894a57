import { html } from 'lit';
import type { Pack } from '../../core/element/packs.js';
import { startJudge } from '../judge/engine.js';
import './practice.js';
import styles from './styles.css?inline';

export const pack: Pack = {
  styles: [styles],
  start: startJudge,
  panel: (context) => html`<circlework-practice .context=${context}></circlework-practice>`,
};
