// Fails if a bundle is over its budget. Sizes are gzip -9, in thousands of bytes.
import { execFileSync } from 'node:child_process';

// docs/performance.md says what keeps these sizes up.
const BUDGETS = {
  'cdn/melt-frosty.js': 54,
  'cdn/hang-man.js': 49,
  'cdn/penny-drop.js': 27,
  'cdn/penny-lab.js': 21,
  'cdn/frosty-seven.js': 12.5,
  'cdn/letter-picker.js': 17,
  'frosty-games.js': 125,
};

for (const [file, budget] of Object.entries(BUDGETS)) {
  const size = execFileSync('gzip', ['-9', '-n', '-c', `dist/${file}`]).length / 1000;
  console.log(
    `${file.padEnd(22)} ${size.toFixed(2).padStart(6)} kB of ${budget}${size > budget ? '  OVER' : ''}`,
  );
  if (size > budget) process.exitCode = 1;
}
