import { html } from 'lit';
import { EASY_QR_BYTES, qrPicture } from '../qr-code.js';

/** One sheet of slips to cut out. A fine code is printed larger, and so on fewer of them. */
export function slipsView(link: string, title: string, invitation: string) {
  const isFine = link.length > EASY_QR_BYTES;
  const slip = html`<li>
    <img src=${qrPicture(link)} alt="" />
    <p><b dir="auto">${title}</b> ${invitation}</p>
  </li>`;
  return html`<ul class="slips ${isFine ? 'fine' : ''}">
    ${Array.from({ length: isFine ? 4 : 8 }, () => slip)}
  </ul>`;
}
