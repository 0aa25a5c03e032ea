import { html } from 'lit';
import type { KeyFence } from '../controllers/key-fence.js';

/** The outermost box of a game or the lab. The keys that are used inside it go no further. */
export const frameView = ({ listener }: KeyFence, content: unknown): unknown =>
  html`<div class="frame" @keydown=${listener} @keypress=${listener} @keyup=${listener}>${content}</div>`;
