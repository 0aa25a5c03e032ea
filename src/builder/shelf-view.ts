import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Builder } from './builder.js';
import { action, chosenFiles, fieldOf, once } from './controls.js';
import { playableEntries } from './draft.js';
import { download } from './files.js';
import type { Deleted } from './lists.js';
import { ARCHIVE_NAME } from './storage/archive.js';
import type { KeptWork } from './storage/workspace.js';

const submitting = (act: () => unknown) => (event: Event) => {
  event.preventDefault();
  act();
};

const focusName = () => document.querySelector<HTMLElement>('#name')?.focus();

function itemView(name: string, open: () => void, remove: () => void) {
  const removeAndFocus = () => {
    remove();
    focusName();
  };
  return html`<li>
    <button type="button" class="action" aria-label="Open ${name}" @click=${once(open)}>
      <bdi>${name}</bdi>
    </button>
    <button type="button" aria-label="Delete ${name}" @click=${once(removeAndFocus)}>×</button>
  </li>`;
}

function labelOf({ draft }: KeptWork): string {
  const words = playableEntries(draft)
    .slice(0, 3)
    .map(({ word }) => word);
  return [draft.name.trim(), words.join(', ')].filter(Boolean).join(': ') || 'No words';
}

function elsewhereView({ lists }: Builder) {
  const { elsewhere } = lists;
  if (!elsewhere.length) return '';
  return html`<h3>Unsaved work from other tabs</h3>
    <ul class="saved">
      ${elsewhere.map((work) =>
        itemView(
          labelOf(work),
          () => lists.openUnsaved(work),
          () => lists.discardUnsaved(work),
        ),
      )}
    </ul>`;
}

function archiveView(builder: Builder) {
  const exportAll = async () => {
    download(ARCHIVE_NAME, await builder.lists.export());
    builder.say('shelf', `Look for ${ARCHIVE_NAME} in your downloads.`);
  };
  const importAll = async (event: Event) => {
    try {
      for (const file of chosenFiles(event)) await builder.lists.import(file);
    } catch (error) {
      builder.say('shelf', (error as Error).message);
    }
  };
  return html`<div class="actions">
    <label>Import lists from another computer <input type="file" @change=${importAll} /></label>
    ${action('Export all lists', once(exportAll))}
  </div>`;
}

export function shelfView(builder: Builder) {
  const { draft, lists } = builder;
  const openLink = () =>
    lists.openLink(document.querySelector<HTMLInputElement>('#old')?.value ?? '', 'shelf');
  const restoreView = (deleted: Deleted) =>
    action(
      `Bring back “${deleted.name}”`,
      once(() => {
        lists.restore(deleted);
        focusName();
      }),
    );
  return html`<form class="actions" @submit=${submitting(() => lists.save())}>
      <label
        >Name of this list
        <input
          id="name"
          dir="auto"
          .value=${live(draft.name)}
          @input=${(event: Event) => builder.change({ name: fieldOf(event).value }, 'name')}
        />
      </label>
      <button class="action">Save</button>${action(
        'New list',
        once(() => lists.startNew()),
      )}
    </form>
    <ul class="saved">
      ${lists.names.map((name) =>
        itemView(
          name,
          () => lists.open(name),
          () => lists.remove(name),
        ),
      )}
    </ul>
    <p role="status">${builder.notes.shelf}</p>
    ${lists.deleted.size ? html`<div class="actions">${[...lists.deleted].map(restoreView)}</div>` : ''}${elsewhereView(builder)}
    <form class="actions" @submit=${submitting(openLink)}>
      <label>A link you made earlier <input id="old" autocapitalize="off" /></label>
      <button class="action">Edit it</button>
    </form>
    ${archiveView(builder)}`;
}
