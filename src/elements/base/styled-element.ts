import { type CSSResult, type CSSResultOrNative, LitElement } from 'lit';
import { elementsIn, isOurs } from './flat-tree.js';

/** Registers a tag, unless another copy of the script has, or there is no registry (on a server). */
export function define(tag: string, element: CustomElementConstructor): void {
  if ('customElements' in globalThis && !customElements.get(tag)) customElements.define(tag, element);
}

/** Resolves once those of our tags that a host shows have rendered too. */
export async function childrenDrawn({ shadowRoot }: Element): Promise<void> {
  const children = elementsIn(shadowRoot?.children ?? []).filter(
    (child) => isOurs(child) && child.isConnected,
  );
  await Promise.all(children.map((child) => (child as LitElement).updateComplete));
}

const sheetsByDocument = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** A constructed stylesheet works only in the document of the window that made it. */
function sheetFor(style: CSSResultOrNative, view: Window & typeof globalThis): CSSStyleSheet {
  if (!('cssText' in style)) return style;
  const sheets = sheetsByDocument.get(view.document) ?? new Map<CSSResult, CSSStyleSheet>();
  sheetsByDocument.set(view.document, sheets);
  let sheet = sheets.get(style);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(style.cssText);
    sheets.set(style, sheet);
  }
  return sheet;
}

/** A Lit element that keeps its styles in any document, and is up to date only once its children are. */
export abstract class StyledElement extends LitElement {
  #drawingStyles: readonly CSSResult[] = [];

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.adoptStyles();
  }

  /** Adds the styles of a drawing that has come in a late file, in place of the last one's. */
  protected styleDrawing(styles: CSSResult): void {
    if (this.#drawingStyles.includes(styles)) return;
    this.#drawingStyles = [styles];
    this.adoptStyles();
  }

  protected adoptStyles(): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot) return;
    const styles = [...(this.constructor as typeof LitElement).elementStyles, ...this.#drawingStyles];
    this.shadowRoot.adoptedStyleSheets = styles.map((style) => sheetFor(style, view));
  }

  /** Lit's own would adopt the sheets of the document that loaded the script. */
  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isDone = await super.getUpdateComplete();
    await childrenDrawn(this);
    return isDone;
  }
}
