import { css } from 'lit';

export const endingStyles = css`
  :host {
    display: grid;
    grid-template-columns: 100%;
  }
  /* The whole card takes the place of play, so that an ending can't be mistaken for it. */
  .ending {
    display: grid;
    grid-template: auto 1fr / 100%;
    border-radius: var(--_radius);
    background: var(--_wash);
    text-align: center;
  }
  .ending.won {
    background: color-mix(in srgb, var(--_hit) 15%, transparent);
  }
  .result {
    gap: 0.3em;
    padding: 0 0.4em 0.3em;
  }
  .way-on {
    order: -1;
    gap: 0.1em 0.5em;
    min-height: var(--_offer-height, 3.5em);
    /* It is seen to arrive for as long as a stray press would be ignored. */
    animation: arrive 0.5s ease-in;
  }
  /* It shares the card with more than a word's ending does. */
  .of-a-day .prize {
    --_prize-size: 2em;
    flex-direction: row;
  }
  /* A page has its buttons below its keys, so there the way on comes last. */
  :host(:not([fitted])) .ending {
    grid-template-rows: 1fr auto;
    padding: 0.4em;
  }
  :host(:not([fitted])) .way-on {
    order: 0;
  }
  :host(:not([fitted])) .summary {
    flex: none;
    max-height: 24em;
    container-type: normal;
  }
  :host(:not([fitted])) .summary > * {
    font-size: 1.1em;
  }
  .of-a-day .verdict {
    flex-basis: auto;
    font-size: 1em;
  }
  .of-a-day .result {
    justify-content: space-evenly;
    gap: 0.15em;
  }
  .verdict {
    flex-basis: 100%;
    font-size: 1.3em;
    font-weight: var(--_weight);
    line-height: 1.15;
  }
  @supports (text-wrap: balance) {
    .verdict {
      text-wrap: balance;
    }
  }
  .outcome {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.4em;
  }
  .outcome[hidden] {
    display: none;
  }
  .mended {
    color: var(--_hit);
    font-size: 2.2em;
    animation: pop 0.4s;
  }
  .correcting .quiet .icon,
  .way-on :first-child .icon {
    scale: var(--_mirror, 1) 1;
  }
  .summarised .verdict {
    font-size: 0.8em;
    font-weight: normal;
  }
  /* The last word's stars would be taken for the list's. They are beside the word, with all the others. */
  .summarised :is(.prize, .mended) {
    display: none;
  }
  @media (max-height: 28em) {
    @container (min-width: 33em) {
      .prize {
        --_prize-size: 2.6em;
        flex-direction: row;
        font-size: 0.75em;
      }
    }
  }
  @keyframes arrive {
    from {
      opacity: 0.25;
    }
  }
`;
