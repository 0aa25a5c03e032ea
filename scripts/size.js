// Fails if a bundle is over its budget. Sizes are gzip -9, in thousands of bytes.
import { execFileSync } from 'node:child_process';

// docs/performance.md says what keeps these sizes up.
const BUDGETS = {
  'cdn/melt-frosty.js': 51,
  'cdn/hang-man.js': 46,
  'cdn/penny-drop.js': 26.2,
  'cdn/penny-lab.js': 20,
  'cdn/frosty-seven.js': 13,
  'cdn/letter-picker.js': 15.7,
  'frosty-games.js': 123,
};

for (const [file, budget] of Object.entries(BUDGETS)) {
  const size = execFileSync('gzip', ['-9', '-n', '-c', `dist/${file}`]).length / 1000;
  console.log(
    `${file.padEnd(22)} ${size.toFixed(2).padStart(6)} kB of ${budget}${size > budget ? '  OVER' : ''}`,
  );
  if (size > budget) process.exitCode = 1;
}
