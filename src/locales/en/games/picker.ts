export const picker = {
  letters: 'Letters',
  markHit: 'in the right place',
  markNear: 'in another place',
  markMiss: 'not in the word',
  enter: 'Enter',
  backspace: 'Backspace',
};
