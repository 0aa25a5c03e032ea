export const common = {
  loading: 'Loading…',
  cannotStart: 'This game cannot start.',
  partMissing: 'A part of the game could not be loaded.',
  partOffline: 'There is no internet. Keep this page open until it is back.',
  retry: 'Try again',
  reload: 'Reload the page',
  start: 'Start',
  playAgain: 'Play again',
  keepPlaying: 'Keep playing',
  back: 'Back',
  mute: 'Mute the sounds',
};
