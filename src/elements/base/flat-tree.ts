// Searches of the page as it is drawn: into shadow roots, and through slots.

const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;

function childrenOf(element: Element): Iterable<Element> {
  const assigned = (element as Partial<HTMLSlotElement>).assignedElements?.();
  return assigned?.length ? assigned : (element.shadowRoot ?? element).children;
}

/** Whether it is one of our tags. A page may have two copies of the script, so `instanceof` would not do. */
export const isOurs = (element?: Element): boolean => !!element && 'adoptStyles' in element;

/** Whether the page has put an element in a game, and not one of our tags. A button with a command is the game's. */
export const isPagesOwn = (element: Element): boolean =>
  !isOurs((element.getRootNode() as Partial<ShadowRoot>).host) && !element.closest('button[command^="--"]');

/** Some elements and all that is in them, but nothing from inside our own tags. */
export function elementsIn(elements: Iterable<Element>, found: Element[] = []): Element[] {
  for (const element of elements) {
    found.push(element);
    if (!isOurs(element)) elementsIn(childrenOf(element), found);
  }
  return found;
}

export function closest(element: Element | undefined, selector: string): HTMLElement | undefined {
  if (!element || element.matches(selector)) return element as HTMLElement | undefined;
  return closest(parentOf(element), selector);
}

/** The first match inside an element that can be used, which is to say that nothing around it is inert. */
export function findUsable(element: Element, selector: string): HTMLElement | undefined {
  for (const child of childrenOf(element)) {
    if (child.hasAttribute('inert')) continue;
    const found = child.matches(selector) ? (child as HTMLElement) : findUsable(child, selector);
    if (found) return found;
  }
  return undefined;
}

/** What has the focus within a document or a shadow root, however deep. */
export function focusedIn(root: DocumentOrShadowRoot | null): Element | undefined {
  const focused = root?.activeElement ?? undefined;
  return focused && (focusedIn(focused.shadowRoot) ?? focused);
}

/** What has the focus, if that is anywhere in an element. */
export function focusWithin(element: Element): Element | undefined {
  const root = element.getRootNode() as Document | ShadowRoot;
  const focused = focusedIn(root);
  let around = focused;
  while (around && around !== element) around = parentOf(around);
  return around && focused;
}
