import { html } from 'lit';
import type { Pack } from '../../core/element/packs.js';
import listingStyles from '../../core/widgets/listing.css?inline';
import './learn.js';
import styles from './styles.css?inline';

export const pack: Pack = {
  styles: [listingStyles, styles],
  panel: (context) => html`<circlework-learn .context=${context}></circlework-learn>`,
};
