import { html } from 'lit';
import type { Round } from '../../core/word/round.js';
import { afresh } from '../common/afresh.js';
import { button, onEnter } from '../common/button.js';
import type { LetterPickerEvents } from '../common/events.js';
import type { View } from './view.js';

function fieldView(view: View, round: Round, kind: 'guess' | 'solve') {
  const { t, root, game } = view;
  const submit = () => {
    const field = root.querySelector<HTMLInputElement>(`#${kind}`);
    if (!field) return;
    const { value } = field;
    field.value = '';
    field.focus({ preventScroll: true });
    view.play([kind, value]);
  };
  return html`<div class="field" @keydown=${onEnter(submit)}>
    <label
      >${t(kind === 'solve' ? 'enterWord' : 'enterGuess')}${afresh(
        game.rounds,
        html`<input
          id=${kind}
          part="field"
          lang=${round.lang}
          dir="auto"
          data-focus
          autocomplete="off"
          autocorrect="off"
          autocapitalize="off"
          spellcheck="false"
        />`,
      )}</label
    >${button(t('guess'), submit, 'primary')}
  </div>`;
}

function pickerView(view: View, round: Round) {
  const { used, keyCase } = view.game.context.settings();
  const pick = (event: LetterPickerEvents['letter-pick']) => {
    // The game, not the picker, decides what has been tried.
    event.preventDefault();
    view.play(['guess', event.detail.letter]);
  };
  return html`<letter-picker
    data-focus
    exportparts="keys, key, picked"
    .alphabet=${round.alphabet.keys.join(' ')}
    .wordLang=${round.lang}
    .picked=${round.tried}
    .used=${used}
    .keyCase=${keyCase}
    .messages=${{ letters: view.t('letters') }}
    @letter-pick=${pick}
  ></letter-picker>`;
}

/** The ways to guess. They keep their space when `ending` covers them, so that the game's height holds. */
export function controlsView(view: View, round: Round, ending: unknown) {
  const { t, game, speak } = view;
  const isSolving = game.screen === 'solve';
  const isOver = round.status !== 'playing';
  const back = () => game.show('round');
  return html`<div class="controls stack">
    <div class="column" ?inert=${isOver || isSolving}>
      ${view.input === 'picker' ? pickerView(view, round) : fieldView(view, round, 'guess')}
      <div class="row">
        ${speak && button(t('speak'), speak)}${button(t('solve'), () => game.show('solve'), 'quiet')}
        ${button(t('hint'), () => view.play(['hint']), 'quiet')}${button(t('giveUp'), () => view.play(['give-up']), 'quiet')}
      </div>
    </div>
    ${
      isSolving
        ? html`<div class="column" @keydown=${(event: KeyboardEvent) => onEscape(event, back)}>
            ${fieldView(view, round, 'solve')}
            <div class="row">${button(t('cancel'), back, 'quiet')}</div>
          </div>`
        : isOver
          ? html`<div class="column">${ending}</div>`
          : ''
    }
  </div>`;
}

/** Escape is spent here, so that it doesn't also close a dialog of the host's. */
export function onEscape(event: KeyboardEvent, close: () => void): void {
  if (event.key !== 'Escape' || event.isComposing) return;
  event.preventDefault();
  close();
}
