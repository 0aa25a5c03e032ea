import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports point down: demo → share → elements → lists, locales → core. */
const mayNotImport = (files, ...patterns) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: patterns.map((regex) => ({
          regex,
          message: 'Imports point down: see docs/architecture.md.',
        })),
      },
    ],
  },
});

const LIT = '^lit\\b';

export default defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['{src,demo}/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-console': 'error',
      // Lit binds a template's listeners to their element.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  {
    files: ['test/**/*.{ts,tsx}'],
    extends: [ts.configs.recommended],
    languageOptions: { globals: globals.mocha },
  },
  mayNotImport(['src/core/**'], LIT, '/(lists|locales|elements|share|demo)/'),
  mayNotImport(['src/{lists,locales}/**'], LIT, '/(elements|share|demo)/'),
  // The token codec is a leaf that elements may load.
  mayNotImport(['src/elements/**'], '/share/(?!index|puzzle|scramble)', '/demo/'),
  mayNotImport(
    ['src/share/{index,puzzle,puzzle-settings,scramble}.ts'],
    LIT,
    '/(lists|locales|elements|demo)/',
  ),
);
