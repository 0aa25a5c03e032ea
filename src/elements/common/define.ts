/** Registers a tag, unless another copy of the script has, or there is no registry (on a server). */
export function define(tag: string, element: CustomElementConstructor): void {
  if ('customElements' in globalThis && !customElements.get(tag)) customElements.define(tag, element);
}
