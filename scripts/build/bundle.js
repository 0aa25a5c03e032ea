import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { build } from 'vite';

const TARGET = ['safari16.4', 'chrome111', 'firefox125'];

/** Lit records its versions and decorator metadata on `window`. A bundled copy keeps them to itself. */
const keepLitPrivate = {
  name: 'keep-lit-private',
  transform(code, id) {
    if (!/node_modules\/@?lit/.test(id)) return null;
    return code
      .replace(/\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/, '0')
      .replace(
        /Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=new WeakMap/,
        'const litPropertyMetadata=new WeakMap',
      );
  },
};

/** Bundles one entry into one minified file, and gives its code. */
export async function bundle(entry, { format = 'iife', plugins = [] } = {}) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [
      { ...minifyTemplates({ include: '**/*.ts', failOnError: true }), enforce: 'pre' },
      keepLitPrivate,
      ...plugins,
    ],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      target: TARGET,
      lib: { entry, formats: [format], name: 'unused' },
      rolldownOptions: {
        output: {
          minify: true,
          codeSplitting: false,
          comments: { legal: true, annotation: false, jsdoc: false },
        },
      },
    },
  });
  return output[0].code;
}

/** Imports a TypeScript module of the source into a build script. */
export async function importSource(entry) {
  return import(`data:text/javascript,${encodeURIComponent(await bundle(entry, { format: 'es' }))}`);
}
