export const frosty = {
  frostyWhole: 'Frosty the snowman',
  frostyMelting: 'Frosty is melting: step {step} of {steps}',
  frostyMelted: 'Frosty is a puddle',
  frostySaved: 'Frosty is saved',
  saveFrosty: 'Find the word before Frosty melts!',
  sorry: 'Sorry, Frosty!',
  hero: 'You are the hero who saved Frosty!',
};

export const sandcastle = {
  castleWhole: 'A sandcastle, with a crab to guard it',
  castleSlumping: 'The tide is taking the sandcastle: step {step} of {steps}',
  castleGone: 'The sandcastle is washed away, and the crab sails off in a bucket',
  castleSaved: 'The sandcastle is saved, and the crab cheers',
  castleGoal: 'Find the word before the tide comes in!',
  castleMiss: 'Splash!',
  castleWon: 'You saved the sandcastle!',
};

export const flower = {
  flowerWhole: 'A smiling flower with seven petals, and a bee',
  flowerShedding: 'The breeze is taking the petals: step {step} of {steps}',
  flowerBare: 'The flower is bare, and the bee gives it a petal for a hat',
  flowerSaved: 'The flower keeps all its petals',
  flowerGoal: 'Find the word before the petals blow away!',
  flowerMiss: 'Whoosh!',
  flowerWon: 'You kept the flower in bloom!',
};

export const balloons = {
  balloonsWhole: 'A bear who hangs from seven balloons',
  balloonsPopping: 'The balloons are popping: step {step} of {steps}',
  balloonsGone: 'The bear has landed softly in the hay',
  balloonsSaved: 'The bear flies on, and waves',
  balloonsGoal: 'Find the word before the balloons pop!',
  balloonsMiss: 'Pop!',
  balloonsWon: 'You kept the bear flying!',
};

export const hourglass = {
  hourglassFull: 'An hourglass, with all its sand still to run',
  hourglassRunning: 'The sand is running: step {step} of {steps}',
  hourglassSpent: 'The sand has run out',
  hourglassSaved: 'The hourglass lies on its side, with sand to spare',
  hourglassGoal: 'Find the word before the sand runs out.',
  hourglassWon: 'Solved.',
  hourglassHit: '{letter} is in the word.',
  hourglassSpellHit: '{letter} is correct.',
  hourglassPerfect: 'No mistakes.',
  hourglassSolve: 'Solve',
  hourglassTeamTurn: '{name} to play.',
  hourglassTeamWins: 'Winner: {name}.',
  hourglassTeamTie: 'A tie: {names}.',
};
