import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { joinRows, labelOf } from '../../core/word/alphabet.js';
import type { Round } from '../../core/word/round.js';
import { button, onEnter, onEscape } from '../common/button.js';
import type { LetterPickerEvents } from '../common/events.js';
import type { View } from './view.js';

function fieldView({ t, refs, dispatch }: View, round: Round, kind: 'guess' | 'solve') {
  const submit = () => {
    const field = refs[kind].value;
    if (!field) return;
    const text = field.value;
    field.value = '';
    field.focus({ preventScroll: true });
    dispatch({ type: 'move', move: { kind, text } });
  };
  const input = html`<input
    ${ref(refs[kind])}
    id=${kind}
    part="field"
    lang=${round.lang}
    dir="auto"
    data-focus
    autocomplete="off"
    autocorrect="off"
    autocapitalize="off"
    spellcheck="false"
  />`;
  // Each word gets a new field, so that what was left in the last one is gone.
  return html`<div class="field" @keydown=${onEnter(submit)}>
    <label
      ><span .textContent=${t(kind === 'solve' ? 'enterWord' : 'enterGuess')}></span
      >${keyed(round.entry, input)}</label
    >${button(t('guess'), submit, 'primary')}
  </div>`;
}

/** The round's keys, in the author's rows if there are any. Keys that the word has added get a row of their own. */
function keyRows({ game }: View, { alphabet: { language, keys } }: Round): (readonly string[])[] {
  const given = game.settings.alphabet ?? [];
  if (given.length < 2) return [keys];
  const rows = given.map((row) => row.map((letter) => labelOf(language, letter)));
  return [...rows, keys.filter((key) => !rows.flat().includes(key))].filter((row) => row.length);
}

function pickerView(view: View, round: Round) {
  const { used, keyCase, layout } = view.game.settings;
  const pick = (event: LetterPickerEvents['letter-pick']) => {
    // The game, not the picker, decides what has been tried.
    event.preventDefault();
    view.dispatch({ type: 'move', move: { kind: 'guess', text: event.detail.letter } });
  };
  return html`<letter-picker
    ${ref(view.refs.picker)}
    data-focus
    exportparts="keys, key, picked"
    .alphabet=${joinRows(keyRows(view, round))}
    .wordLang=${round.lang}
    .picked=${round.tried}
    .layout=${layout}
    .used=${used}
    .keyCase=${keyCase}
    .messages=${{ letters: view.t('letters') }}
    @letter-pick=${pick}
  ></letter-picker>`;
}

/** The ways to guess. They keep their space while the field for the whole word covers them. */
export function controlsView(view: View, round: Round) {
  const { t, game, on } = view;
  const isSolving = game.screen === 'solve';
  const back = on({ type: 'show', screen: 'round' });
  return html`<div class="controls stack">
    <div class="column" ?inert=${isSolving}>
      ${game.settings.input === 'picker' ? pickerView(view, round) : fieldView(view, round, 'guess')}
      <div class="row">
        ${button(t('solve'), on({ type: 'show', screen: 'solve' }), 'quiet')}
        ${button(t('hint'), on({ type: 'move', move: { kind: 'hint' } }), 'quiet')}
        ${button(t('giveUp'), on({ type: 'offer-give-up' }), 'quiet')}
      </div>
    </div>
    ${
      isSolving
        ? html`<div class="column" @keydown=${onEscape(back)}>
            ${fieldView(view, round, 'solve')}
            <div class="row">${button(t('cancel'), back, 'quiet')}</div>
          </div>`
        : nothing
    }
  </div>`;
}
