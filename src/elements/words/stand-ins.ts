// What keeps a game going while its late parts are on their way, or have failed.
import { html, nothing } from 'lit';
import { endedRound, isDayOver } from '../../core/games/word/endings.js';
import { activeRound } from '../../core/games/word/game.js';
import { modeOf } from '../../core/games/word/modes/index.js';
import { isCorrecting, type Round } from '../../core/games/word/round.js';
import { summaryOf } from '../../core/games/word/summary.js';
import { button, iconButton } from '../base/controls.js';
import { AGAIN, NEXT, PENCIL } from '../base/icons.js';
import { LateFile } from '../base/late-files.js';
import { messageOf, summaryHeadings } from '../parts/word/narration.js';
import type { WordPlay } from '../parts/word/part.js';

export const latePartsFile = new LateFile(async () => {
  const parts = await import('./late-parts.js');
  parts.defineLateParts();
  return parts;
});

/** A finished list waits for its real ending, since its result may still have to be handed in. */
function wayOnView({ t, game, dispatch }: WordPlay, round: Round) {
  const ending = modeOf(game).ending(game);
  if (isCorrecting(round))
    return iconButton(PENCIL, t('writeAgain'), () => dispatch({ type: 'cover' }), 'primary');
  if (ending === 'next') return iconButton(NEXT, t('nextWord'), () => dispatch({ type: 'go-on' }), 'primary');
  if (ending === 'summary' || isDayOver(game)) return nothing;
  return iconButton(AGAIN, t('playAgain'), () => dispatch({ type: 'play-again' }), 'primary');
}

/** The result in words. Its way on is where the real ending will have it. */
export function endingStandIn(play: WordPlay): unknown {
  const round = endedRound(play.game);
  if (!round) return nothing;
  const summary = !isCorrecting(round) && summaryOf(play.game);
  const result = summary ? summaryHeadings(play, summary).join(' ') : messageOf(play, round);
  return html`<div>
    <div class="feedback row">${wayOnView(play, round)}</div>
    <b .textContent=${result}></b>
  </div>`;
}

export function secretStandIn({ t, game, services, dispatch }: WordPlay): unknown {
  const cancel = () => dispatch({ type: 'show', screen: 'round' });
  return html`<div class="notice">
    <p .textContent=${services.files.hasFailed(latePartsFile) ? '' : t('loading')}></p>
    ${activeRound(game) ? button(t('cancel'), cancel) : nothing}
  </div>`;
}
