/** For every game that plays a list. */
export const list = {
  clue: 'Clue:',
  noPicture: 'The picture could not be shown.',
  noRecording: 'The sound could not be played.',
  stars: '{count} of {total} stars',
  perfectWord: 'Perfect!',
  hint: 'Hint',
  speak: 'Hear the word',
  score: 'You found {won} of {total}.',
  found: 'Found:',
  missed: 'Missed:',
  youWrote: 'You wrote:',
  learnt: 'Learnt:',
  practiceScore: 'In practice you found {won} of {total}.',
  startOver: 'Start over',
  askStartOver: 'Start over and lose your results?',
  shareIt: 'Share',
  copy: 'Copy result',
  copied: 'Copied.',
  copyByHand: 'Select this text and copy it',
};

export const media = {
  picture: 'Picture clue',
};

export const handIn = {
  pupilName: 'Your name',
  needName: 'Type your name first',
  handIn: 'Hand in',
  previousPupil: 'Back to the result of {name}',
  nextPupil: 'Next pupil',
  attempt: 'Attempt {number}',
  giveTeacher: 'Give all of this to your teacher.',
  copyIt: 'Copy',
  saveIt: 'Save as a file',
};
