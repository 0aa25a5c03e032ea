import { wp } from './wp.js';

/** What `work` last resolved to. It runs again when `inputs` change, and a slow run never replaces a newer one. */
export function useResolved<Result>(work: () => Promise<Result>, inputs: unknown[]): Result | undefined {
  const [result, setResult] = wp.element.useState<Result>();
  wp.element.useEffect(() => {
    let isCurrent = true;
    void work().then((resolved) => isCurrent && setResult(resolved));
    return () => void (isCurrent = false);
  }, inputs);
  return result;
}
