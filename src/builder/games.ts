export const GAMES = {
  'melt-frosty': { label: 'Melt Frosty', detail: 'Guess the word before he melts' },
  'hang-man': { label: 'HangMan', detail: 'The same game, text first' },
  'penny-drop': { label: 'Penny Drop', detail: 'A dice game, with no words' },
  'penny-lab': { label: 'Penny Lab', detail: 'A probability lesson with dice' },
};
