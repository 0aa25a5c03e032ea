// Fails if a page weighs more than its budget. Sizes are gzip -9, in thousands of bytes, file by file.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

// docs/performance.md says what each figure holds.
const BUDGETS = {
  'cdn/loader.js': 0.56,
  'cdn/melt-frosty.js': 86.5,
  'cdn/hang-man.js': 79.5,
  'cdn/word-search.js': 59.5,
  'cdn/word-pairs.js': 48,
  'cdn/word-week.js': 124,
  'cdn/penny-drop.js': 42,
  'cdn/penny-lab.js': 41,
  'cdn/frosty-seven.js': 23.5,
  'cdn/letter-picker.js': 28.5,
  'frosty-games.js': 225.5,
};

/** What a tag may add to a page that has another. */
const ADDED_BUDGETS = [{ entry: 'cdn/penny-drop.js', beside: 'cdn/melt-frosty.js', budget: 15 }];

function importsOf(path) {
  const { statements } = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
  return statements.flatMap(({ moduleSpecifier: from }) => (from ? join(dirname(path), from.text) : []));
}

/** A module, and all that the browser must fetch before it can run. The module must name them all itself. */
function filesOf(entry) {
  const path = `dist/${entry}`;
  const files = [path, ...new Set(importsOf(path))];
  const chained = files.flatMap(importsOf).find((file) => !files.includes(file));
  if (chained) throw new Error(`${entry} reaches ${chained} only by a chain of requests.`);
  return files;
}

const sizeOf = (path) => execFileSync('gzip', ['-9', '-n', '-c', path]).length / 1000;

function weigh(name, files, budget) {
  const size = files.reduce((sum, path) => sum + sizeOf(path), 0);
  const verdict = size > budget ? '  OVER' : '';
  console.log(
    `${name.padEnd(22)} ${size.toFixed(2).padStart(6)} kB of ${budget}, in ${files.length} files${verdict}`,
  );
  if (size > budget) process.exitCode = 1;
}

for (const [entry, budget] of Object.entries(BUDGETS)) weigh(entry, filesOf(entry), budget);

for (const { entry, beside, budget } of ADDED_BUDGETS) {
  const present = filesOf(beside);
  const added = filesOf(entry).filter((file) => !present.includes(file));
  weigh(`${entry} beside ${beside}`, added, budget);
}
