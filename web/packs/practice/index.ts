import { html } from 'lit';
import type { Pack } from '../../core/element/packs.js';
import { startJudge } from '../judge/engine.js';
import { progress } from './learner.js';
import './practice.js';
import { seeds } from './seeds.js';
import styles from './styles.css?inline';

export const pack: Pack = {
  styles: [styles],
  start: () => Promise.all([startJudge(), progress.open(), seeds.open()]),
  panel: (context) => html`<circlework-practice .context=${context}></circlework-practice>`,
};
