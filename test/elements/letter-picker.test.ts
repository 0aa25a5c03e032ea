import { expect } from '@open-wc/testing';
import { buttonOf, focused, keys, look, mount, press, record } from '../support/elements.js';

const tabStops = (picker) => picker.shadowRoot.querySelectorAll('[tabindex="0"]').length;

describe('<letter-picker>', () => {
  it('hides a picked letter without moving the others, and resets', async () => {
    const picker = await mount('<letter-picker word-lang="es" picked="a ñ"></letter-picker>');
    const picks = record(picker, 'letter-pick');
    const place = buttonOf(picker, 'C').offsetLeft;
    await press(picker, 'B');
    expect([picks, picker.picked]).to.eql([[{ letter: 'B' }], ['A', 'Ñ', 'B']]);
    expect([getComputedStyle(buttonOf(picker, 'B')).visibility, buttonOf(picker, 'C').offsetLeft]).to.eql([
      'hidden',
      place,
    ]);
    picker.reset();
    expect(picker.state.picked).to.eql([]);
  });

  it('keeps a letter whose pick is cancelled, and gives none when disabled', async () => {
    const picker = await mount('<letter-picker alphabet="a ch" key-case="lower"></letter-picker>');
    picker.addEventListener('letter-pick', (event) => event.preventDefault());
    const picks = record(picker, 'letter-pick');
    await press(picker, 'ch');
    picker.disabled = true;
    await press(picker, 'a');
    expect([picks, picker.picked]).to.eql([[{ letter: 'CH' }], []]);
  });

  it('is one tab stop, with arrow keys and typing', async () => {
    const picker = await mount('<letter-picker style="width: 330px"></letter-picker>');
    picker.focus();
    const visited = [];
    for (const key of [
      'ArrowRight',
      'ArrowDown',
      'ArrowLeft',
      'ArrowUp',
      'End',
      'ArrowRight',
      'b',
      'ArrowRight',
      'Home',
    ]) {
      await keys(picker, key);
      visited.push(focused());
    }
    expect(visited.join(' ')).to.equal('B I H A Z A keys A A');
    expect([picker.picked, tabStops(picker)]).to.eql([['B'], 1]);
  });

  it('keeps the focus as its keys go', async () => {
    const picker = await mount('<letter-picker alphabet="abc"></letter-picker>');
    picker.focus();
    await keys(picker, 'End', 'Enter');
    expect(focused()).to.equal('B');
    await keys(picker, 'Enter');
    expect(picker.picked).to.eql(['C']);
    await look();
    await keys(picker, 'Enter');
    await look();
    await keys(picker, 'Enter');
    expect([picker.picked, document.activeElement === picker]).to.eql([['C', 'B', 'A'], true]);
  });

  it('picks nothing for an Enter or a Space that follows a typed letter', async () => {
    const picker = await mount('<letter-picker></letter-picker>');
    picker.focus();
    await keys(picker, 's', 'Enter', 'n', ' ', 'o', 'Enter', 'Enter', 'ArrowRight', 'ArrowRight', ' ');
    expect(picker.picked.join('')).to.equal('SNOB');
  });

  it('ignores shortcuts, but hears AltGr letters', async () => {
    const picker = await mount('<letter-picker word-lang="pl"></letter-picker>');
    const type = (key, options) =>
      buttonOf(picker, 'Z').dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, ...options }));
    for (const modifier of ['ctrlKey', 'altKey', 'metaKey']) type('a', { [modifier]: true });
    type('ą', { ctrlKey: true, altKey: true });
    expect(picker.picked).to.eql(['Ą']);
  });
});
