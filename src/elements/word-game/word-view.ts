import { html } from 'lit';
import { isRightToLeft } from '../../core/word/letters.js';
import { isShown, type Round, type Tile } from '../../core/word/round.js';
import type { Translate } from '../common/base-element.js';
import { inlineStyle } from '../common/inline-style.js';
import type { View } from './view.js';

/** A phrase up to this long is sized for one line, and a longer one for two. */
const ONE_LINE_TILES = 13;
const JOINED_SCRIPT = /\p{sc=Arab}/u;
const ONLY_EMOJI = /^([\p{ExtPict}\p{EMod}\p{RI}\s]|\u200d|\ufe0f)+$/u;

const textOf = (tiles: readonly Tile[]) => tiles.map(({ text }) => text).join('');

const directionOf = (text: string) => (isRightToLeft(text) ? 'rtl' : 'ltr');

/** The word as a screen reader should say it: "blank, A, blank". */
export const spokenWord = (t: Translate, round: Round): string =>
  round.status === 'playing'
    ? round.tiles
        .map((tile) => (isShown(round, tile) ? tile.text : t('blank')))
        .join(', ')
        .replaceAll(',  ,', ';')
    : round.entry.word;

function splitAtSpaces(tiles: readonly Tile[]): Tile[][] {
  const words: Tile[][] = [[]];
  for (const tile of tiles) {
    if (tile.text === ' ') words.push([]);
    else words.at(-1)?.push(tile);
  }
  return words;
}

export function wordView({ t, mask }: View, round: Round) {
  const tileView = (tile: Tile) => {
    const kind = !tile.keys.length
      ? 'given'
      : isShown(round, tile)
        ? 'found'
        : round.status === 'lost'
          ? 'missed'
          : 'blank';
    return html`<span part="tile ${kind}" class="tile ${kind}">${kind === 'blank' ? mask : tile.text}</span>`;
  };
  const groupView = (tiles: Tile[], index: number) => {
    const text = textOf(tiles);
    // Arabic letters join only within one run of text.
    const joins = JOINED_SCRIPT.test(text) && tiles.every((tile) => isShown(round, tile));
    const shown = joins ? [{ text, keys: tiles.flatMap(({ keys }) => keys) }] : tiles;
    return html`${index ? ' ' : ''}<span class="group" dir=${directionOf(text)}
        >${shown.map(tileView)}</span
      >`;
  };
  const words = splitAtSpaces(round.tiles);
  const { length } = round.tiles;
  const longest = Math.max(
    Math.min(length, ONE_LINE_TILES),
    length / 2,
    ...words.map((tiles) => tiles.length),
  );
  return html`<span
    part="word"
    class="word"
    role="img"
    translate="no"
    lang=${round.lang}
    dir=${directionOf(round.entry.word)}
    aria-label=${spokenWord(t, round)}
    .style=${inlineStyle(`--_longest:${longest}`)}
    >${words.map(groupView)}</span
  >`;
}

export const clueView = ({ t }: View, { entry: { clue } }: Round) =>
  html`<p part="clue" class="clue">
    ${clue && html`<span class="unseen">${t('clue')} </span><bdi class=${ONLY_EMOJI.test(clue) ? 'picture' : ''}>${clue}</bdi>`}
  </p>`;

export const triedView = ({ t }: View, { tried, lang, status }: Round) =>
  html`<p part="tried" class="small" ?inert=${status !== 'playing' && !tried.length}>
    ${t('tried')}
    <bdi class="tried" translate="no" lang=${lang}
      >${tried.join(tried.some((key) => key[1] || JOINED_SCRIPT.test(key)) ? ' ' : '')}</bdi
    >
  </p>`;
