// Checked, never run: the types that the package ships.
import 'frosty-games';
import 'frosty-games/react';
import { HangMan } from 'frosty-games/core';

const game = document.createElement('hang-man');
export const found: boolean = game.guess('a') === 'hit' && new HangMan().isFound();
game.addEventListener('game-end', ({ detail }) => detail.word.length);
document.querySelector('penny-drop')?.addEventListener('game-end', ({ detail }) => detail.name.length);
document.addEventListener('die-roll', ({ detail }) => detail.value.toFixed());

export const fine = (
  <penny-drop player-name="Jo" pennies={5} coach ongame-end={({ detail }) => detail.winner} />
);

// @ts-expect-error -- there is no such mode
export const wrongValue = <melt-frosty mode="weekly" />;

// @ts-expect-error -- a word game's end has no winner
game.addEventListener('game-end', ({ detail }) => detail.winner);
