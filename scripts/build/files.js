import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

export const TAGS = ['melt-frosty', 'hang-man', 'penny-drop', 'penny-lab', 'frosty-seven', 'letter-picker'];

export async function write(path, content) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}
