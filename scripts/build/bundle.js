import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { minify } from 'terser';
import { build } from 'vite';

const TARGET = ['safari16.4', 'chrome111', 'firefox125'];

/** Lit records its versions and its decorators' metadata on `window`. A bundled copy keeps them to itself. */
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

/** A second pass, whose names compress better. Each licence notice is kept once, at the top. */
async function squeeze(bundled, format) {
  const notices = new Set(bundled.match(/\/\*[*!][^*]*(?:\*(?!\/)[^*]*)*?@license[^]*?\*\//g));
  const { code } = await minify(bundled, {
    module: format === 'es',
    ecma: 2022,
    compress: { passes: 3 },
    format: { comments: false },
  });
  return [...notices, code].join('\n');
}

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
        // Lets unused styles and d3's ready-made parsers be dropped.
        treeshake: { manualPureFunctions: ['css', 'dsv'] },
        output: {
          minify: true,
          codeSplitting: false,
          comments: { legal: true, annotation: false, jsdoc: false },
        },
      },
    },
  });
  return squeeze(output[0].code, format);
}

/** Imports a TypeScript module of the source into a build script. */
export async function importSource(entry) {
  return import(`data:text/javascript,${encodeURIComponent(await bundle(entry, { format: 'es' }))}`);
}
