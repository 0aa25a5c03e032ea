import { css, html, svg } from 'lit';
import { inlineStyle } from '../common/inline-style.js';
import type { Kit, Pose } from './figure.js';

export const poseStyle = ([x, y, turn = 0, wide = 1, tall = wide]: Pose = [0, 0]) =>
  inlineStyle(`transform:translate(${x}px,${y}px) rotate(${turn}deg) scale(${wide},${tall})`);

const posed = (pose: Pose | undefined, drawing: unknown) =>
  svg`<g class="glides" .style=${poseStyle(pose)}>${drawing}</g>`;

export const KIT: Kit = { css, html, svg, posed };
