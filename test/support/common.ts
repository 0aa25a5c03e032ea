import fc from 'fast-check';

/** Checks a property on the same inputs every time. */
export const holds = (property, numRuns = 200) => fc.assert(property, { seed: 7, numRuns });

export const rejection = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`Resolved to ${JSON.stringify(value)}`)),
    (error) => error,
  );

export const sample = async (name) => new Uint8Array(await (await fetch(`/raw/${name}`)).arrayBuffer());
