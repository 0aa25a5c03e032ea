import type { ReactiveController, ReactiveElement } from 'lit';
import { languageOf } from '../../core/language.js';
import { loadedLocale, type Locale } from '../../locales/index.js';

const hostOf = (node: Node) => (node.getRootNode() as Partial<ShadowRoot>).host;

function nearestLang(element?: Element): string | undefined {
  return element && (element.closest('[lang]')?.getAttribute('lang') ?? nearestLang(hostOf(element)));
}

/** Follows the nearest `lang`, across shadow roots. */
export class LanguageController implements ReactiveController {
  /** A puzzle's language. It wins over the page's, but not over the element's own. */
  preferred?: string;
  readonly #host: ReactiveElement;
  #observer?: MutationObserver;
  #language = 'en';

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  get tag(): string {
    return (
      this.#host.lang || (this.preferred ?? nearestLang(this.#host.parentElement ?? hostOf(this.#host)) ?? '')
    );
  }

  /** The translation in use; none for English. */
  get locale(): Locale | undefined {
    return loadedLocale(this.#language);
  }

  /** The language that the interface is really in. */
  get shown(): string {
    return this.locale ? this.#language : 'en';
  }

  get direction(): 'ltr' | 'rtl' {
    return this.locale?.rtl ? 'rtl' : 'ltr';
  }

  /** Reads `lang` again, and gives the language that it asks for. */
  refresh(): string {
    const language = languageOf(this.tag);
    if (language !== this.#language) this.#host.requestUpdate();
    return (this.#language = language);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.refresh());
    for (let element: Element | undefined = this.#host; element; element = hostOf(element)) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    this.refresh();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
