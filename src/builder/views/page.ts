// The whole page. A view draws the state and dispatches, and otherwise only moves the focus.
import { html, nothing, render } from 'lit';
import { icon } from '../../elements/base/controls.js';
import { directionOf, INTERFACE_LANGUAGES, preferredLanguage } from '../../locales/index.js';
import { hasWords } from '../draft/draft.js';
import { hasActivities } from '../draft/purposes.js';
import { isShelvedUnnamed, isUnsaved } from '../shelf/shelf.js';
import { isWorkAtRisk } from '../state/shelf.js';
import type { Builder } from '../state/state.js';
import { t } from '../texts.js';
import { storageProblemsView } from './backup.js';
import { fieldOf, options, section, showDialog, warning } from './controls.js';
import { encodingView } from './encoding.js';
import { paperView } from './paper.js';
import { previewView } from './preview.js';
import { figureView, purposeView } from './purpose.js';
import { readersView } from './readers.js';
import { resultsView } from './results.js';
import { moreView } from './settings.js';
import { shareView } from './share.js';
import { shelfView } from './shelf.js';
import { wordsView } from './words.js';

const ARROWS = {
  undo: 'M9 5 4 10l5 5m-5-5h10a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3',
};

/** It stays at the top, so that on a phone the words, the preview and the link are each one press away. */
function barView({ state, dispatch }: Builder) {
  const saved = state.basis || isShelvedUnnamed(state.shelf, state.draft) ? t('saved') : '';
  // A disabled button would drop the focus at the last step.
  const step = (type: 'undo' | 'redo', steps: readonly unknown[]) =>
    html`<button
      type="button"
      class="action step"
      aria-label=${t(type)}
      title=${t(type)}
      aria-disabled=${steps.length ? 'false' : 'true'}
      @click=${() => dispatch({ type })}
    >
      ${icon(ARROWS[type])}
    </button>`;
  return html`<aside aria-label=${t('shortcuts')}>
    <div class="history">
      ${step('undo', state.past)}${step('redo', state.future)}
      <small>${isUnsaved(state.shelf, state) ? html`<a href="#shelf">${t('notSaved')}</a>` : saved}</small>
      <a class="action narrow" href="#words">${t('toWords')}</a>
      <a class="action narrow" href="#preview">${t('preview')}</a>
      <a class="action main" href="#share">${t('toShare')}</a>
    </div>
    ${warning(isWorkAtRisk(state) && t('notKept'))}
  </aside>`;
}

function makingView(builder: Builder) {
  const { draft, packed } = builder.state;
  const hasFigures = hasActivities(draft.game);
  return [
    hasWords(draft) ? section('words', t('stepWords'), wordsView(builder)) : nothing,
    section('purpose', t('stepPurpose'), [purposeView(builder), hasFigures ? nothing : moreView(builder)]),
    hasFigures ? section('figure', t('stepFigure'), [figureView(builder), moreView(builder)]) : nothing,
    section('preview', t('preview'), packed && previewView(packed)),
    section('share', t('stepShare'), shareView(builder)),
    section('on-paper', t('paper'), paperView(builder)),
    section('shelf', t('yourLists'), shelfView(builder)),
  ];
}

function pageView(builder: Builder, title: string) {
  const { isOnResults = false, language } = builder.state;
  const tab = (hash: string, label: string, isHere: boolean) =>
    html`<a class="action" href=${hash} aria-current=${isHere ? 'page' : 'false'}>${label}</a>`;
  const choose = (event: Event) =>
    builder.dispatch({ type: 'set-language', language: preferredLanguage([fieldOf(event).value]) });
  const main = isOnResults
    ? html`<main class="results">${resultsView(builder)}</main>`
    : html`${barView(builder)}
        <main class="making">${makingView(builder)}</main>`;
  return html`<header>
      <h1>${title}</h1>
      <nav class="actions" aria-label=${t('pages')}>
        ${tab('#make', t('makeGame'), !isOnResults)}${tab('#results', t('classResults'), isOnResults)}
        <select aria-label=${t('pageLanguage')} @change=${choose}>
          ${options(Object.entries(INTERFACE_LANGUAGES), language)}
        </select>
      </nav>
      <p>${t('privacy')}</p>
    </header>
    ${storageProblemsView(builder)}${main}${encodingView(builder)}${readersView(builder)}`;
}

export function draw(builder: Builder): void {
  const { language, isOnResults, undecoded, sharesStreaksWith } = builder.state;
  // Setting these, even to what they are, makes the browser style the whole page again.
  const root = document.documentElement;
  if (root.lang !== language || !root.dir)
    Object.assign(root, { lang: language, dir: directionOf(language) });
  const title = t(isOnResults ? 'classResults' : 'makeGame');
  document.title = `${title} · Frosty Games`;
  render(pageView(builder, title), document.querySelector('#page') as HTMLElement);
  showDialog('.encoding', undecoded.length > 0);
  showDialog('dialog.readers', sharesStreaksWith !== undefined);
}
