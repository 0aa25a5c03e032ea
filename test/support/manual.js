import { readdirSync, readFileSync } from 'node:fs';

const paths = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));

export const PAGES = ['README.md', ...paths].map((path) => ({ path, text: readFileSync(path, 'utf8') }));

/** Every fenced block in the README and the manual. */
export const SNIPPETS = PAGES.flatMap(({ path, text }) =>
  Array.from(text.matchAll(/^```(\w*)\n([^]*?)^```$/gm), ({ 1: language, 2: code, index }) => ({
    where: `${path}:${text.slice(0, index).split('\n').length}`,
    language,
    code,
  })),
);
