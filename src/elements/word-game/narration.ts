// The word game in words, for the screen and for screen readers.
import { lowerCase } from '../../core/word/alphabet.js';
import { type Answer, type WordGame, type WordResult } from '../../core/word/game.js';
import { modeOf } from '../../core/word/modes/index.js';
import { resultsOf } from '../../core/word/modes/list.js';
import { clueOf, countsOf, type Round } from '../../core/word/round.js';
import { streakOn } from '../../core/word/streak.js';
import type { MessageKey, Translate } from '../../locales/index.js';

/** What a tag says in its own words. */
export interface Voice {
  /** What the player is to do. */
  readonly goal: MessageKey;
  /** What stands for a win and for a loss in a copied result. */
  readonly signs: readonly [won: string, lost: string];
  /** How a round stands after a move, or before the first. */
  verdict(t: Translate, round: Round, answer?: Answer): string | false;
}

export interface Narrator {
  readonly t: Translate;
  readonly game: WordGame;
  readonly voice: Voice;
}

const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' ');

/** A key as the player sees it on the keys. */
export const keyText = ({ settings }: WordGame, { alphabet }: Round, key: string): string =>
  settings.keyCase === 'lower' ? lowerCase(alphabet.language, key) : key;

function feedbackKey({ kind, result }: Answer): MessageKey | undefined {
  if (result === 'repeat') return 'repeat';
  if (kind === 'guess') return result === 'hit' || result === 'miss' ? result : 'invalid';
  if (kind === 'hint') return result === 'miss' ? 'hinted' : 'noHint';
  if (kind === 'solve' && result !== 'hit') return result === 'miss' ? 'wrongWord' : 'invalidWord';
  return undefined;
}

/** The message about the last move. On screen, an ending leaves out the move that led to it. */
export function messageOf({ t, game, voice }: Narrator, round: Round, isSpoken = false): string {
  const { answer } = game;
  const key = answer && (isSpoken || round.status === 'playing') && feedbackKey(answer);
  return sentences(
    voice.verdict(t, round, answer),
    key && t(key, { letter: keyText(game, round, answer.key ?? '') }),
    round.status === 'lost' && t('lost', { word: round.entry.word }),
  );
}

/** The word as a screen reader should say it: "blank, A, blank". */
export const spokenWord = (t: Translate, round: Round): string =>
  round.status === 'playing'
    ? round.tiles
        .map((tile) => (tile.isShown ? tile.text : t('blank')))
        .join(', ')
        .replaceAll(',  ,', ';')
    : round.entry.word;

const scoreOf = (results: readonly WordResult[]) => ({
  won: results.filter(({ won }) => won).length,
  total: results.length,
});

/** What a finished list came to. Practice adds a line, and never replaces the score of the first pass. */
export function summaryOf({ t, game }: Narrator): { scores: string[]; results: WordResult[] } {
  const { deck } = game;
  const latest = resultsOf(game, deck);
  if (!deck.practice) return { scores: [t('score', scoreOf(latest))], results: latest };
  const practised = t('practiceScore', scoreOf(latest));
  const { firstPass } = deck.practice;
  if (!firstPass) return { scores: [practised], results: latest };
  const results = resultsOf(game, { ...deck, results: firstPass, practice: undefined });
  return { scores: [t('score', scoreOf(results)), practised], results };
}

/** A streak is shown only where it can last until tomorrow. */
export const streakLine = ({ t, game }: Narrator): string =>
  game.dailyRuns.length && game.settings.storageKey
    ? t('streak', { count: streakOn(game.deck.turn, game.dailyRuns) })
    : '';

/** Where the player is: the place in a list, the day's streak, or the tally. */
export function progressLine(narrator: Narrator): string {
  const { t, game } = narrator;
  const { deck, tally, guest } = game;
  const mode = modeOf(game);
  if (guest || mode.measure === 'tally') return tally.won + tally.lost ? t('tally', tally) : '';
  if (mode.measure === 'streak') return streakLine(narrator) || t('daily');
  const position = t('position', { number: deck.turn + 1, total: mode.passLength(game) });
  return deck.practice ? `${t('practice')} · ${position}` : position;
}

/** How the word stands. `isWhole` adds what only a newcomer to the word needs. */
function standing(narrator: Narrator, round: Round, isWhole: boolean): string {
  const { t, game } = narrator;
  const { status, entry, maxMisses } = round;
  const isOver = status !== 'playing';
  return sentences(
    status !== 'lost' && `${spokenWord(t, round)}.`,
    !isOver && t('missesLeft', { count: maxMisses - countsOf(round).misses }),
    isWhole && entry.clue && `${t('clue')} ${clueOf(round)}`,
    ...(isOver && modeOf(game).ending(game) === 'summary' ? summaryOf(narrator).scores : []),
  );
}

/** What is said after a move, or when a round comes on screen. */
export const announcement = (narrator: Narrator, round: Round): string =>
  sentences(messageOf(narrator, round, true), standing(narrator, round, !narrator.game.answer));

/** What is said when the focus comes into the game from outside. */
export function introduction(narrator: Narrator, round: Round): string {
  const { t, voice } = narrator;
  const lead = round.status === 'playing' ? t(voice.goal) : messageOf(narrator, round);
  return sentences(lead, standing(narrator, round, true));
}
