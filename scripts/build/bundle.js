import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { minify } from 'terser';
import { build } from 'vite';

const TARGET = ['safari16.4', 'chrome111', 'firefox125'];

/** Bundles one entry into one file, minified unless it is `readable`. `alias` is Vite's `resolve.alias`. */
export async function bundle(entry, { format = 'iife', alias = [], readable = false } = {}) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [{ ...minifyTemplates({ include: '**/*.ts', failOnError: true }), enforce: 'pre' }],
    resolve: { alias },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      ...(readable && { minify: false }),
      target: TARGET,
      lib: { entry, formats: [format], name: 'unused' },
      rolldownOptions: {
        // Lets unused styles be dropped.
        treeshake: { manualPureFunctions: ['css'] },
        output: {
          minify: !readable,
          codeSplitting: false,
          comments: { legal: true, annotation: false, jsdoc: false },
        },
      },
    },
  });
  if (readable) return output[0].code;
  // A second pass, whose names compress better. It keeps each licence notice, once: Lit has one in every file.
  const notices = new Set();
  const isNew = (_, { value }) => !notices.has(value) && !!notices.add(value);
  const { code } = await minify(output[0].code, {
    module: format === 'es',
    ecma: 2022,
    compress: { passes: 3 },
    format: { comments: isNew },
  });
  return code;
}

/** Imports a TypeScript module of the source into a build script. */
export async function importSource(entry) {
  return import(`data:text/javascript,${encodeURIComponent(await bundle(entry, { format: 'es' }))}`);
}
