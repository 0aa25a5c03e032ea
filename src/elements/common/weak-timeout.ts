/**
 * A timer that lets a removed element be freed, provided that `act` reaches it through its argument alone.
 * The argument is `undefined` once it has been.
 */
export function setWeakTimeout<Target extends object>(
  target: Target,
  act: (target?: Target) => unknown,
  delay: number,
): number {
  const reference = new WeakRef(target);
  return setTimeout(() => act(reference.deref()), delay);
}
