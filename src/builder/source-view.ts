// One source's table, with the choices about how it is read and what to check in it.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { tidy } from '../core/word/letters.js';
import type { Skipped } from '../lists/collect.js';
import type { Role, Separator, Warning } from '../lists/table.js';
import type { Builder } from './builder.js';
import { action, fieldOf, menu, once, options, tick } from './controls.js';
import { readingOf, wordLanguage } from './draft.js';
import { hasOlderEncoding, type Source, withHeader, withRole, withSeparator } from './source.js';
import { cellField } from './words.js';

const SKIPS_SHOWN = 50;
const COLUMNS_SHOWN = 30;
/** A longer cell, such as an embedded picture, would make its field slow. */
const LONGEST_EDITABLE = 2000;

const ROLE_LABELS: Record<Role, string> = {
  word: 'Word',
  clue: 'Clue',
  image: 'Picture',
  audio: 'Audio',
  ignore: 'Ignore',
};

const SEPARATOR_LABELS: Record<Separator | '', string> = {
  '': 'Automatic',
  '\t': 'Tab',
  ',': 'Comma',
  ';': 'Semicolon',
  '|': 'Vertical bar',
  dash: 'Dash, colon or =',
  brackets: 'Clues in brackets',
  words: 'Commas between words',
  none: 'None: a word a line',
};

function choicesView({ words }: Builder, source: Source, index: number) {
  const { sheets = [], sheet } = source.file ?? {};
  const separate = (separator: string) =>
    words.update(index, (now, lang) =>
      withSeparator(now, (separator || undefined) as Separator | undefined, lang),
    );
  return html`<div class="actions choices">
    ${
      sheets.length > 1
        ? menu(
            'Sheet',
            sheets.map((name) => [name, name]),
            sheet,
            (name) => void words.chooseSheet(index, name),
          )
        : ''
    }
    ${source.isSeparable ? menu('Separator', Object.entries(SEPARATOR_LABELS), source.choices.separator ?? '', separate) : ''}
    ${tick('The first row is a header', !!source.header, (isOn) => words.update(index, (now, lang) => withHeader(now, isOn, lang)))}
  </div>`;
}

function tableView({ words, draft }: Builder, source: Source, index: number) {
  const { shown, unplayed } = readingOf(source, wordLanguage(draft));
  const { roles, header, rows } = source;
  const columns = [...roles.keys()].filter((column) => column < COLUMNS_SHOWN || roles[column] !== 'ignore');
  const focusRow = (place = 0) => document.getElementById(cellField(index, place, 0))?.focus();

  const heading = (column: number) =>
    html`<th scope="col" class=${roles[column] ?? ''}>
      <select
        aria-label="Role of column ${column + 1}"
        @change=${(event: Event) => words.update(index, (now) => withRole(now, column, fieldOf(event).value as Role))}
      >
        ${options(Object.entries(ROLE_LABELS), roles[column])}
      </select>
      ${header ? html`<small><bdi>${header.cells[column]?.slice(0, 60)}</bdi></small>` : ''}
    </th>`;
  const cell = (place: number, number: number, column: number) => {
    const role = roles[column] ?? 'ignore';
    const field = cellField(index, place, column);
    const value = words.typedIn(field) ?? rows[place]?.cells[column] ?? '';
    const isLong = value.length > LONGEST_EDITABLE;
    const isOnly = roles.indexOf(role) === roles.lastIndexOf(role);
    const paste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (!/[\t\n\r]/.test(text.trim())) return;
      event.preventDefault();
      words.pasteCells(index, { place, column, value: text });
    };
    return html`<td class=${role}>
      <input
        id=${field}
        dir="auto"
        aria-label="${ROLE_LABELS[role]} ${number}${isOnly ? '' : `, column ${column + 1}`}"
        ?readonly=${isLong}
        .value=${live(isLong ? `${value.slice(0, 60)}…` : value.replaceAll('\n', ' '))}
        @input=${(event: Event) => words.typeCell(index, { place, column, value: fieldOf(event).value })}
        @paste=${paste}
      />
    </td>`;
  };
  const remove = (place: number, number: number) => {
    words.removeRow(index, place);
    if (shown.length === 1) document.querySelector('textarea')?.focus();
    else if (number === shown.length) focusRow(shown.at(-2));
  };
  // A picture that is dropped or pasted on a row is for its word.
  const wordIn = (place: number) => tidy(rows[place]?.cells[roles.indexOf('word')] ?? '');
  const row = (place: number, above: number) =>
    html`<tr class=${unplayed.has(place) ? 'unplayed' : ''} data-word=${wordIn(place)}>
      ${columns.map((column) => cell(place, above + 1, column))}
      <td>
        <button
          type="button"
          aria-label="Remove word ${above + 1}"
          @click=${once(() => remove(place, above + 1))}
        >
          ×
        </button>
      </td>
    </tr>`;
  const add = () => {
    words.addRow(index);
    focusRow(rows.length);
  };
  return html`<div class="rows">
      <table>
        <thead>
          <tr>
            ${columns.map(heading)}
            <td></td>
          </tr>
        </thead>
        <tbody>
          ${shown.slice(0, words.rowsShown(index)).map(row)}
        </tbody>
      </table>
    </div>
    ${shown.length > words.rowsShown(index) ? action('Show more', () => words.showMore(index)) : action('Add a word', once(add))}`;
}

function warningsView(source: Source, warnings: readonly Warning[]) {
  const messages = [
    ...warnings.map(({ line, message }) => `Line ${line}: ${message}`),
    ...(source.roles.includes('word') ? [] : ['No column holds the words. Choose “Word” above one.']),
    ...(hasOlderEncoding(source)
      ? [
          'This file has an older encoding. If its letters look wrong, choose the language of the words below.',
        ]
      : []),
  ];
  return html`<div role="status" class="checks">
    ${messages.map((message) => html`<p class="warning">${message}</p>`)}
  </div>`;
}

function skippedView(skipped: readonly Skipped[]) {
  if (!skipped.length) return '';
  return html`<div class="skipped">
    <b>Skipped</b>
    <ul>
      ${skipped.slice(0, SKIPS_SHOWN).map(({ line, text, reason }) => html`<li>Line ${line}, “<bdi>${text.slice(0, 60)}</bdi>”. ${reason}</li>`)}
      ${skipped.length > SKIPS_SHOWN ? html`<li>And ${skipped.length - SKIPS_SHOWN} more.</li>` : ''}
    </ul>
  </div>`;
}

export function sourceView(builder: Builder, source: Source, index: number) {
  const { fileName, rows, header } = source;
  if (!fileName && !rows.length && !header) return '';
  const { warnings, skipped } = readingOf(source, wordLanguage(builder.draft));
  const remove = () => {
    builder.words.removeFile(index);
    document.querySelector<HTMLElement>('#files')?.focus();
  };
  return html`<div class="source" role="group" aria-labelledby="source-${index}">
    <div class="title">
      <h3 id="source-${index}"><bdi>${fileName ?? 'Pasted words'}</bdi></h3>
      ${fileName ? action('Remove this table', once(remove)) : ''}
    </div>
    ${choicesView(builder, source, index)}${warningsView(source, warnings)}
    ${tableView(builder, source, index)}${skippedView(skipped)}
  </div>`;
}
