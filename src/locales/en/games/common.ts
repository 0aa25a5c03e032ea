export const common = {
  loading: 'Loading…',
  cannotStart: 'This game cannot start.',
  partMissing: 'A part of the game could not be loaded.',
  retry: 'Try again',
  reload: 'Reload the page',
  start: 'Start',
  playAgain: 'Play again',
  keepPlaying: 'Keep playing',
  back: 'Back',
  mute: 'Mute the sounds',
};
