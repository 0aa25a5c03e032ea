// The builder is a reducer in a store. The views draw its state and dispatch. The effects do whatever isn't pure:
// each follows the state or carries out a task, and answers with actions.
import { isoDate } from '../core/calendar.js';
import { EventQueue } from '../core/events.js';
import { Store } from '../core/store.js';
import { today } from '../elements/base/browser.js';
import type { ReadyLists } from './draft/ready-lists.js';
import { BACKUP } from './effects/backup.js';
import { FILES } from './effects/files.js';
import { HAND_OUT, packDraft } from './effects/hand-out.js';
import { followRecording, MEDIA } from './effects/media.js';
import { awaitPause, listenToPage, PAGE } from './effects/page.js';
import { followStorage, listenToStorage, randomId, resume, STORAGE } from './effects/storage.js';
import { registerGames, scriptOf } from './share/supplies.js';
import { initialState, reduce } from './state/reducer.js';
import type { Builder, Effects, Moment, Task } from './state/state.js';
import { draw } from './views/page.js';

const EFFECTS: Effects = { ...PAGE, ...FILES, ...MEDIA, ...STORAGE, ...BACKUP, ...HAND_OUT };

const now = (): Moment => ({ date: isoDate(today()), milliseconds: performance.now(), randomId: randomId() });

async function start(): Promise<void> {
  registerGames();
  const readyLists = JSON.parse(scriptOf('ready-lists')) as ReadyLists;
  let followed = initialState({ ...(await resume()), readyLists, here: location.href, moment: now() });

  const store = new Store(followed, reduce, new EventQueue(), ({ state, events }, { action }) => {
    const before = followed;
    followed = state;
    // A field shows what is typed already, and an on-screen keyboard may paste a thousand lines one at a time.
    if (action.type !== 'type-text' && action.type !== 'type-cell') draw(builder);
    if (state.typed !== before.typed) awaitPause(builder);
    if (state.recording?.word !== before.recording?.word) void followRecording(builder);
    if (state.draft !== before.draft || state.language !== before.language) packDraft(builder);
    followStorage(builder, before, state);
    for (const task of events)
      (EFFECTS[task.type] as (builder: Builder, task: Task) => unknown)(builder, task);
  });

  const builder: Builder = {
    get state() {
      return store.state;
    },
    dispatch: (action) => store.dispatch({ action, moment: now() }),
  };

  listenToPage(builder);
  packDraft(builder);
  await listenToStorage(builder);
}

void start();
