import { expect } from '@open-wc/testing';
import { find, mount, record, textOf } from '../support/elements.js';

describe('<frosty-seven>', () => {
  it('melts to a puddle, says so once, and resets', async () => {
    const frosty = await mount('<frosty-seven step="5"></frosty-seven>');
    const melts = record(frosty, 'frosty-melted');
    frosty.melt();
    expect([frosty.step, frosty.melted, melts.length]).to.eql([6, false, 0]);
    frosty.melt();
    frosty.melt();
    await frosty.ready;
    expect([frosty.step, frosty.melted, melts.length]).to.eql([7, true, 1]);
    expect(find(frosty, '[role=img]').ariaLabel).to.equal('Frosty is a puddle');
    frosty.reset();
    expect(frosty.state).to.include({ step: 0, melted: false });
  });

  it('clamps its step, whichever of step and steps comes first', async () => {
    const frosty = await mount('<frosty-seven step="9" steps="12"></frosty-seven>');
    expect([frosty.step, ...[99, -1].map((step) => Object.assign(frosty, { step }).step)]).to.eql([9, 12, 0]);
  });

  it('has a pose for each of seven steps', async () => {
    const frosty = await mount('<frosty-seven></frosty-seven>');
    const poses = new Set();
    for (let step = 0; step <= 7; step++, frosty.melt()) {
      await frosty.ready;
      poses.add([...find(frosty, '.frosty').children].map((part) => part.style.transform).join());
    }
    expect(poses.size).to.equal(8);
  });

  it('reports bad steps, and recovers', async () => {
    const frosty = await mount('<frosty-seven steps="0"></frosty-seven>');
    expect(textOf(frosty, '[part=error]')).to.include('"steps"');
    frosty.removeAttribute('steps');
    expect(frosty.state).to.include({ status: 'ready', steps: 7 });
  });
});
