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

/** d3-dsv returns its writers in one object with its readers, where tree shaking can't reach them. */
const readRowsOnly = {
  name: 'read-rows-only',
  transform: (code, id) =>
    id.includes('/node_modules/d3-dsv/')
      ? code.replace(/return \{\s*parse:[^}]*\}/, 'return { parseRows }')
      : null,
};

/** The template checker wants SVG's empty shapes closed in full, and the browser doesn't. */
const closeShapes = {
  name: 'close-shapes',
  transform: (code, id) =>
    id.includes('/src/elements/') ? code.replace(/"><\/(path|circle|ellipse|rect|stop)>/g, '"/>') : null,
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
      readRowsOnly,
      closeShapes,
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
