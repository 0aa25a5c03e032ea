import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { INTERFACE_LANGUAGES } from '../locales/index.js';
import { barView } from './bar-view.js';
import type { Builder } from './builder.js';
import { fieldOf, options, section, warning } from './controls.js';
import { hasWords } from './draft.js';
import { language, t } from './locales/index.js';
import { paperView } from './paper/view.js';
import { resultsView } from './results/view.js';
import { moreView } from './settings/more-view.js';
import { figureView, purposeView } from './settings/purpose-view.js';
import { shareView } from './share/view.js';
import { shelfView } from './shelf-view.js';
import { wordsView } from './words-view.js';

export const isOnResults = (): boolean => location.hash === '#results';

let preview: HTMLElement | undefined;

function previewView({ packed }: Builder) {
  if (!packed) return nothing;
  // A game reads its media as it opens, so other media needs another game.
  if (preview?.localName !== packed.game || preview.dataset.media !== packed.media) {
    preview = document.createElement(packed.game);
    if (packed.media) preview.dataset.media = packed.media;
  }
  preview.dataset.wordLang = packed.wordLang;
  preview.setAttribute('puzzle', packed.token);
  return preview;
}

function makingView(builder: Builder) {
  const isWordGame = hasWords(builder.draft);
  return html`${isWordGame ? section('words', t('stepWords'), wordsView(builder)) : nothing}
  ${section('purpose', t('stepPurpose'), [purposeView(builder), isWordGame ? nothing : moreView(builder)])}
  ${isWordGame ? section('figure', t('stepFigure'), [figureView(builder), moreView(builder)]) : nothing}
  ${section('preview', t('preview'), previewView(builder))}${section('share', t('stepShare'), shareView(builder))}
  ${section('on-paper', t('paper'), paperView(builder))}${section('shelf', t('yourLists'), shelfView(builder))}`;
}

export function pageView(builder: Builder) {
  const isResults = isOnResults();
  const tab = (hash: string, label: string, isHere: boolean) =>
    html`<a class="action" href=${hash} aria-current=${isHere ? 'page' : 'false'}>${label}</a>`;
  return html`<header>
      <h1>${t(isResults ? 'classResults' : 'makeGame')}</h1>
      <nav class="actions" aria-label=${t('pages')}>
        ${tab('#make', t('makeGame'), !isResults)}${tab('#results', t('classResults'), isResults)}
        <select
          aria-label=${t('pageLanguage')}
          @change=${(event: Event) => builder.setLanguage(fieldOf(event).value)}
        >
          ${options(Object.entries(INTERFACE_LANGUAGES), language())}
        </select>
      </nav>
      <p>${t('privacy')}</p>
    </header>
    ${isResults ? nothing : html`<aside aria-label=${t('shortcuts')}>${barView(builder)}${warning(builder.notes.storage)}</aside>`}
    ${keyed(isResults, html`<main class=${isResults ? 'results' : 'making'}>${isResults ? resultsView(builder) : makingView(builder)}</main>`)}`;
}
