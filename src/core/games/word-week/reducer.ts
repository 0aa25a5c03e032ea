import { LONGEST_NAME, pupilIdOf } from '../../attempts.js';
import { hash } from '../../random.js';
import type { ListEnd } from '../../results.js';
import { quietly, type Transition } from '../../store.js';
import { graphemes, tidy } from '../../text/letters.js';
import type { WeekAction, WeekEvent } from './actions.js';
import { type Playable, playerOf, type WeekTerm } from './game.js';
import type { History, WeekSnapshot } from './history.js';
import { chosenSetOf, dueOf, menuOf, openSets } from './menu.js';
import { gameRecordOf, recordsOf, testIdsOf, withGame, withListResult, withWordResult } from './records.js';
import { MOST_IN_A_REVISION } from './schedule.js';
import { setsOf } from './sets.js';

type Step = Transition<WeekTerm, WeekEvent>;

/** More than a class takes in a year. */
const MOST_REMOVED_TESTS = 2000;

const AT_THE_MENU = { visit: undefined, ending: undefined, screen: undefined };
const NOBODY = { ...AT_THE_MENU, playerId: undefined, chosen: undefined };

const onScreen = (state: WeekTerm): Step => ({ state, events: [{ type: 'screen' }] });

function follow(before: WeekTerm, { players, removedTests }: WeekSnapshot): WeekTerm {
  const term = { ...before, players, removedTests };
  return playerOf(term) ? term : { ...term, ...NOBODY };
}

function newHistory({ players, seed, removedTests }: WeekTerm, name: string): History {
  let badge = 0;
  while (players.some((player) => player.badge === badge)) badge++;
  const id = hash(`${seed}/${removedTests.length}/${name}`);
  return { id, name, badge, changes: 0, weeks: [], words: [] };
}

function choosePlayer(term: WeekTerm, typed: string): Step {
  const name = graphemes(tidy(typed)).slice(0, LONGEST_NAME).join('');
  if (!term.list || !name) return quietly(term);
  const known = term.players.find((player) => pupilIdOf(player.name) === pupilIdOf(name));
  const player = known ?? newHistory(term, name);
  const players = known ? term.players : [...term.players, player];
  return onScreen({ ...term, ...NOBODY, players, playerId: player.id, playerSince: term.today });
}

/** A tablet that was put down at one child's menu may be picked up on another day by the next. */
const mayBeAnotherChild = (term: WeekTerm) =>
  !!playerOf(term) && !term.visit && term.playerSince !== term.today;

function removePlayer(term: WeekTerm): Step {
  const player = playerOf(term);
  if (!player) return quietly(term);
  const players = term.players.filter((other) => other !== player);
  const removedTests = [...term.removedTests, ...testIdsOf(player)].slice(-MOST_REMOVED_TESTS);
  return onScreen({ ...term, ...NOBODY, players, removedTests });
}

function chooseSet(term: WeekTerm, index: number): Step {
  if (!playerOf(term) || openSets(term)[index] !== true) return quietly(term);
  const state = { ...term, ...AT_THE_MENU, chosen: Number(index) };
  return { state, events: [{ type: term.visit ? 'screen' : 'set' }] };
}

function entriesFor(term: WeekTerm, game: Playable) {
  if (game === 'revise') return dueOf(term).slice(0, MOST_IN_A_REVISION);
  const isOpen = menuOf(term).some((item) => item.game === game && item.opensOn === undefined);
  return isOpen ? term.sets[chosenSetOf(term)]?.entries : undefined;
}

/** A game that was left half-way carries on, and one that was played through starts afresh. */
function play(before: WeekTerm, game: Playable): Step {
  const entries = playerOf(before) && entriesFor(before, game);
  if (!entries?.length) return quietly(before);
  const set = chosenSetOf(before);
  const term = { ...before, ...AT_THE_MENU, visit: { game, set, entries } };
  return onScreen(withoutFinishedSave(term));
}

/** The save of the game that is being played. */
export const saveOf = (term: WeekTerm): string | undefined => visitedRecordOf(term)?.save;

const visitedRecordOf = (term: WeekTerm) =>
  term.visit && gameRecordOf(recordsOf(term)[term.visit.set], term.visit.game);

const withoutFinishedSave = (term: WeekTerm) =>
  visitedRecordOf(term)?.isOver ? withGame(term, () => ({ save: undefined, isOver: undefined })) : term;

const endingOf = ({ results }: ListEnd) => (results.every(({ won }) => won) ? 'all-won' : 'some-missed');

/** A game that was played through goes on, with practice or from the start. */
const goneOn = (term: WeekTerm) =>
  term.ending ? { ...withGame(term, () => ({ isOver: undefined })), ending: undefined } : term;

/** The whole flow of a term. An action that isn't allowed gives the same term back. */
export function reduceTerm(term: WeekTerm, action: WeekAction): Step {
  switch (action.type) {
    case 'open':
      return quietly(
        follow({ ...term, list: action.list, sets: setsOf(action.list.entries) }, action.saved ?? term),
      );
    case 'follow':
      return quietly(follow(term, action.saved));
    case 'adjust':
      return quietly({ ...term, ...action.surroundings });
    case 'return':
      return mayBeAnotherChild(term) ? onScreen({ ...term, ...NOBODY }) : quietly(term);
    case 'choose-player':
      return choosePlayer(term, action.name);
    case 'change-player':
      return onScreen({ ...term, ...NOBODY });
    case 'remove-player':
      return removePlayer(term);
    case 'choose-set':
      return chooseSet(term, action.index);
    case 'play':
      return play(term, action.game);
    case 'show':
      return playerOf(term) && !term.visit ? onScreen({ ...term, screen: action.screen }) : quietly(term);
    case 'back':
      return (term.visit ?? term.screen)
        ? onScreen({ ...withoutFinishedSave(term), ...AT_THE_MENU })
        : quietly(term);
    case 'keep':
      return quietly(withGame(term, () => ({ save: action.save })));
    case 'word-started':
      return quietly(goneOn(term));
    case 'word-ended':
      return quietly(withWordResult(term, action.result));
    case 'list-ended':
      return quietly({ ...withListResult(term, action.end), ending: endingOf(action.end) });
  }
}
