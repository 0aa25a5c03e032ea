import { css, html, svg } from 'lit';
import { inlineStyle } from '../common/inline-style.js';
import type { Kit, Pose } from './figure.js';

function posed([x, y, turn = 0, wide = 1, tall = wide]: Pose = [0, 0], drawing: unknown) {
  const transform = `translate(${x}px,${y}px) rotate(${turn}deg) scale(${wide},${tall})`;
  return svg`<g class="glides" .style=${inlineStyle(`transform:${transform}`)}>${drawing}</g>`;
}

export const KIT: Kit = { css, html, svg, posed };
