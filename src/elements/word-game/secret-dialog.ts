import { html } from 'lit';
import { type Entry, entryOf, flawOf, MAX_CLUE } from '../../core/word/entries.js';
import { activeRound } from '../../core/word/session.js';
import { button, onEnter } from '../common/button.js';
import { onEscape } from './controls-view.js';
import type { View } from './view.js';

/** Asks one player for another's word. The secret lives only in the field, which goes with the dialog. */
export function secretDialog({ t, game, root, copier, challengeLink }: View) {
  const field = (id: string) => root.querySelector(`#${id}`) as HTMLInputElement;
  const refuse = (why: string) => {
    field('why').textContent = why;
    field('secret').ariaInvalid = `${!!why}`;
    if (why) field('secret').focus();
  };
  const withEntry = (use: (entry: Entry) => void) => () => {
    const entry = entryOf(field('secret').value, field('clue').value);
    const flaw = flawOf(entry);
    refuse(flaw ? t(flaw === 'no-letter' ? 'noLetter' : 'tooLong') : '');
    if (!flaw) use(entry);
  };
  const start = withEntry((entry) => {
    field('secret').value = '';
    game.playGuest(entry);
  });
  const copyLink = withEntry((entry) => {
    challengeLink?.(entry).then(
      (link) => copier.copy(link, game.rounds),
      (error: Error) => refuse(error.message),
    );
  });
  const canCancel = !!activeRound(game.session);
  const cancel = () => canCancel && game.show('round');
  const reveal = () => field('secret').classList.toggle('shown', field('show').checked);

  // A password field would wake password managers and turn off input methods.
  return html`<dialog
    open
    part="dialog"
    aria-labelledby="title"
    @keydown=${(event: KeyboardEvent) => (onEnter(start)(event), onEscape(event, cancel))}
  >
    <h2 id="title">${t('challenge')}</h2>
    ${copier.render(t, game.rounds)}
    <label
      >${t('secret')}<input
        id="secret"
        part="field"
        dir="auto"
        data-focus
        aria-describedby="why"
        autocomplete="off"
        autocorrect="off"
        autocapitalize="off"
        spellcheck="false"
    /></label>
    <label class="check"><input id="show" type="checkbox" @change=${reveal} />${t('showSecret')}</label>
    <label
      >${t('secretClue')}<input id="clue" part="field" dir="auto" autocomplete="off" maxlength=${MAX_CLUE}
    /></label>
    <b id="why" class="small" role="alert"></b>
    <div class="row">
      ${button(t('start'), start, 'primary')}${challengeLink && button(t('copyLink'), copyLink)}
      ${game.session?.dealing.mode === 'endless' ? button(t('pickForMe'), () => game.pickForPlayer()) : ''}
      ${canCancel ? button(t('cancel'), cancel, 'quiet') : ''}
    </div>
  </dialog>`;
}
