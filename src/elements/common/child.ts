import type { ReactiveElement } from 'lit';

/** Finds a rendered element by its id. Lit's `ref` directive does the same, for a kilobyte more in every tag. */
export type FindChild = <Child extends HTMLElement = HTMLInputElement>(id: string) => Child | undefined;

export const childrenOf =
  (host: ReactiveElement): FindChild =>
  <Child>(id: string) =>
    (host.shadowRoot?.getElementById(id) ?? undefined) as Child | undefined;
