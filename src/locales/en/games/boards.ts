export const boards = {
  nextBoard: 'Next words',
  boardDone: 'This board is done!',
  foundSoFar: 'Found: {count} of {total}',
};

export const search = {
  searchGoal: 'Find the hidden words!',
  searchClueGoal: 'Find the word for each clue!',
  searchHow: 'Drag across a word, or tap its first and last letters.',
  searchKeys: 'Move with the arrows. Press Enter on a word’s first letter, and again on its last.',
  searchGrid: 'Grid of letters',
  searchCell: '{letter}, row {row}, column {column}',
  searchList: 'Words to find',
  searchStart: 'Now choose the last letter.',
  searchShort: 'Nearly! Add one more letter.',
  searchMiss: 'That is not one of the words.',
  searchHit: 'You found {word}!',
  searchRepeat: 'You have found {word} already.',
  searchHint: 'Look at row {row}, column {column}.',
  searchNoHint: 'Every letter is marked already.',
  searchDropped: 'Nothing is selected.',
  searchLength: { one: '{count} letter', other: '{count} letters' },
  searchSkipped: 'Too long for a grid: {words}',
  wordFound: 'found',
};

export const pairs = {
  pairsGoal: 'Turn two cards over to find a pair!',
  matchGoal: 'Match each word with its partner!',
  pairsCards: 'Cards',
  cardDown: 'Card {number}, face down',
  cardUp: 'Card {number}: {text}',
  cardMatched: 'Card {number}: {text}, matched',
  cardSound: 'A recording',
  pairsFirst: 'Now choose another card.',
  pairsHit: 'A pair: {word}!',
  pairsMiss: 'Those are not a pair.',
};
