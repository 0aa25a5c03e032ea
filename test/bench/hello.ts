// The baseline: the least that a Lit element can be.
import { css, html, LitElement } from 'lit';

class HelloWorld extends LitElement {
  static styles = css`
    p {
      color: teal;
    }
  `;

  render() {
    return html`<p>Hello, ${'world'}!</p>`;
  }
}

customElements.define('hello-world', HelloWorld);
