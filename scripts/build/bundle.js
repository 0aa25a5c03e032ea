import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { build } from 'vite';
import { CODE_SPLITTING, withoutChains } from './chunks.js';

const TARGET = ['safari16.4', 'chrome111', 'firefox125'];

async function filesOf(entry, format, { readable = false, ...output }) {
  const [built] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [{ ...minifyTemplates({ include: '**/*.ts', failOnError: true }), enforce: 'pre' }],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      ...(readable && { minify: false }),
      target: TARGET,
      lib: { entry, formats: [format], name: 'unused' },
      rolldownOptions: {
        checks: { pluginTimings: false },
        // Lets unused styles be dropped.
        treeshake: { manualPureFunctions: ['css'] },
        output: { minify: !readable, comments: { legal: true, annotation: false, jsdoc: false }, ...output },
      },
    },
  });
  return built.output;
}

/** Bundles one entry into one file, minified unless it is `readable`. */
export async function bundle(entry, { format = 'iife', readable } = {}) {
  const [{ code }] = await filesOf(entry, format, { readable, codeSplitting: false });
  return code;
}

/**
 * Bundles `{name: path}` into a module for each name, and chunks for what they share or load late. A chunk's name
 * holds a hash of its content, so a cached chunk can never be mixed with a newer module.
 */
export async function splitModules(entries) {
  const files = await filesOf(entries, 'es', {
    entryFileNames: '[name].js',
    chunkFileNames: 'chunks/[name]-[hash].js',
    codeSplitting: CODE_SPLITTING,
  });
  return files.map((file) => ({
    fileName: file.fileName,
    code: file.isEntry ? withoutChains(file, files) : file.code,
  }));
}

/** The same as CommonJS, in which a late file is required too. Such files can be joined into a classic script. */
export const splitCommonJs = (entries) =>
  filesOf(entries, 'cjs', { entryFileNames: '[name]', chunkFileNames: '[name]', dynamicImportInCjs: false });

/** Imports a TypeScript module of the source into a build script. */
export async function importSource(entry) {
  return import(`data:text/javascript,${encodeURIComponent(await bundle(entry, { format: 'es' }))}`);
}
