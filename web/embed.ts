import { CircleWork } from './ui/circle-work.js';

// A course page may include the script once for each embedded element.
if (!customElements.get('circle-work')) customElements.define('circle-work', CircleWork);
