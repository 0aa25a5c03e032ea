import { aTimeout, expect, waitUntil } from '@open-wc/testing';
import { pennyMatch } from '../../src/core/index.js';
import { encodePuzzle } from '../../src/formats/index.js';
import { rejection } from '../support/common.js';
import { announced, create, find, findAll, press, record, textOf } from '../support/elements.js';

const labWith = (attributes = {}) => create('penny-lab', { seed: '1', ...attributes });

const exactFor = (first, second, pennies) =>
  (pennyMatch(first, second, pennies) + 1 - pennyMatch(second, first, pennies)) / 2;

async function choose(lab, side, value) {
  Object.assign(find(lab, `#${side}`), { value }).dispatchEvent(new Event('change'));
  await lab.ready;
}

/** What Copy data puts on the clipboard, as rows of cells. */
async function copiedRows(lab) {
  let copied;
  navigator.clipboard.writeText = async (text) => void (copied = text);
  try {
    await press(lab, 'Copy data');
  } finally {
    delete navigator.clipboard.writeText;
  }
  return copied.split('\n').map((row) => row.split('\t'));
}

describe('<penny-lab>', () => {
  it('runs games, and tells each run’s result in order', async () => {
    const lab = await labWith();
    const results = record(lab, 'lab-result');
    const { exact, ...empty } = lab.state;
    expect(empty).to.eql({ status: 'ready', games: 0, wins: [0, 0] });
    expect(exact).to.be.closeTo(exactFor('stop-at-1', 'stop-at-2'), 1e-12);
    const runs = [lab.run(300), lab.run(1)];
    expect(lab.state.status).to.equal('running');
    await Promise.all(runs);
    const { status, games, wins } = lab.state;
    expect([status, games, wins[0] + wins[1], results[0].games]).to.eql(['ready', 301, 301, 300]);
    expect(results.slice(1)).to.eql([{ game: 'penny-lab', games, wins, exact }]);
    await lab.ready;
    expect(announced(lab)).to.include(`Stop at 1 won ${wins[0]} of 301 games`);
  });

  it('repeats a seed’s games after a reset, and no others', async () => {
    const facesAfter = async (lab, ...runs) => {
      lab.reset();
      for (const games of runs) await lab.run(games);
      await lab.ready;
      return textOf(lab, '[part=faces]');
    };
    const [seeded, unseeded] = [await labWith(), await labWith({ seed: '' })];
    expect(await facesAfter(seeded, 1, 99, 100)).to.equal(await facesAfter(seeded, 200));
    expect(await facesAfter(unseeded, 200)).not.to.equal(await facesAfter(unseeded, 200));
  });

  for (const [name, interrupt, isKept] of [
    ['removing it', (lab) => lab.remove(), true],
    ['a new setting', (lab) => (lab.pennies = 5), false],
    ['a bad setting', (lab) => (lab.first = 'x'), false],
    ['reset()', (lab) => lab.reset(), false],
  ]) {
    it(`stops its runs at ${name}`, async () => {
      const lab = await labWith({ pennies: '30' });
      const results = record(lab, 'lab-result');
      const runs = [lab.run(100_000), lab.run(100_000)];
      await waitUntil(() => lab.state.games > 0);
      const before = lab.state.games;
      interrupt(lab);
      await Promise.all(runs);
      await aTimeout(30);
      expect([lab.state.games, results]).to.eql([isKept ? before : 0, []]);
      expect(lab.state.status).not.to.equal('running');
    });
  }

  it('lets a listener run again, or stop the runs that follow', async () => {
    const lab = await labWith();
    lab.addEventListener('lab-result', () => void lab.run(2), { once: true });
    await lab.run(1);
    await waitUntil(() => lab.state.games === 3);
    lab.addEventListener('lab-result', () => lab.remove(), { once: true });
    await Promise.all([lab.run(1), lab.run(50)]);
    expect(lab.state.games).to.equal(4);
  });

  it('keeps its games through a change of language', async () => {
    const lab = await labWith();
    const run = lab.run(2000);
    lab.lang = 'de';
    await run;
    await lab.ready;
    expect(textOf(lab, '[part=message]')).to.include('von 2.000 Spielen');
  });

  it('refuses a bad number of games', async () => {
    const lab = await labWith();
    for (const games of [0, 100_001, 1.5, '10', undefined]) {
      const { code, message } = await rejection(lab.run(games));
      expect([code, message]).to.eql(['bad-argument', '"games" must be a whole number from 1 to 100000.']);
    }
  });

  for (const [name, value] of [
    ['first', 'stop-at-0'],
    ['second', 'x'],
    ['pennies', '51'],
  ]) {
    it(`reports ${name}="${value}", and recovers`, async () => {
      const lab = await labWith();
      const errors = record(lab, 'game-error');
      lab.setAttribute(name, value);
      await lab.run(1);
      await lab.ready;
      expect(lab.state).to.eql({ status: 'error', games: 0, wins: [0, 0], exact: null });
      expect([errors.length, errors[0].code]).to.eql([1, 'bad-setting']);
      expect(textOf(lab, '[part=error]')).to.include(`"${name}" must be`);
      lab.removeAttribute(name);
      await lab.run(1);
      expect(lab.state).to.include({ status: 'ready', games: 1 });
    });
  }

  it('takes a pupil’s strategies without setting its properties, and then the page’s', async () => {
    const lab = await labWith({ first: 'Aggressive' });
    expect(find(lab, '#first').value).to.equal('stop-at-4');
    await lab.run(5);
    await choose(lab, 'second', 'perfect');
    expect([lab.second, lab.state.games]).to.eql([undefined, 0]);
    expect(lab.state.exact).to.be.closeTo(exactFor('aggressive', 'perfect'), 1e-12);
    lab.pennies = 3;
    await lab.ready;
    expect(find(lab, '#second').value).to.equal('stop-at-2');
  });

  it('keeps the exact chance out of sight until it is asked for, and then judges the prediction', async () => {
    const lab = await labWith();
    await press(lab, 'Stop at 1');
    await lab.run(10);
    await lab.ready;
    expect(lab.shadowRoot.innerHTML).not.to.include('29.1');
    expect(textOf(lab, '[part=message]')).to.match(/Your prediction: Stop at 1\.$/);
    await press(lab, 'Exact chance');
    expect(announced(lab)).to.equal('Exact: 29.1%. Your prediction: Stop at 1. Not this time!');
    expect(find(lab, '.chart').ariaLabel).to.match(
      /^Share of wins: Stop at 1\. After game 1: \d+\.0%\. After game 10: \d+\.0%\. Exact: 29\.1%$/,
    );
    await press(lab, 'Start again');
    expect([lab.state.games, !!find(lab, '[aria-pressed=true]')]).to.eql([0, false]);
  });

  it('tells two seats with one strategy apart', async () => {
    const lab = await labWith({ first: 'conservative', second: 'stop-at-1' });
    const textsOf = (selector) => findAll(lab, selector).map(({ textContent }) => textContent.trim());
    expect(textsOf('[part=prediction] button')).to.eql(['Stop at 1 (A)', 'About even', 'Stop at 1 (B)']);
    expect(textsOf('.letter')).to.eql(['A', 'B']);
    expect((await copiedRows(lab))[0].slice(1, 3)).to.eql(['Stop at 1 (A)', 'Stop at 1 (B)']);
    await choose(lab, 'first', 'perfect');
    expect(textsOf('[part=prediction] button, .letter').join()).to.equal(',,Perfect,About even,Stop at 1');
  });

  it('says when a pupil’s or a page’s change has cleared the prediction', async () => {
    const lab = await labWith();
    for (const change of [() => choose(lab, 'first', 'perfect'), () => ((lab.pennies = 5), lab.ready)]) {
      await press(lab, 'About even');
      expect(textOf(lab, '#predict')).to.equal('Who will win more often?');
      await change();
      expect([textOf(lab, '#predict'), announced(lab)]).to.eql(
        Array(2).fill('Prediction cleared. Pick again!'),
      );
    }
  });

  it('copies the prediction, and its verdict once that is known', async () => {
    const lab = await labWith();
    expect((await copiedRows(lab)).at(-1)).to.eql(['6', '0']);
    await press(lab, 'Stop at 2');
    expect((await copiedRows(lab)).at(-1)).to.eql(['Prediction', 'Stop at 2']);
    await press(lab, 'Exact chance');
    expect((await copiedRows(lab)).at(-1)).to.eql(['Prediction', 'Stop at 2', 'You were right!']);
  });

  it('shows every strategy against every other', async () => {
    const lab = await labWith();
    await press(lab, 'Compare all');
    await waitUntil(() => find(lab, 'table').ariaBusy === 'false', 'The table is still busy.', {
      timeout: 20_000,
    });
    expect([lab.shadowRoot.querySelectorAll('tbody td').length, textOf(lab, '[aria-current=true]')]).to.eql([
      36,
      '29.1',
    ]);
    await choose(lab, 'first', 'stop-at-3');
    expect(textOf(lab, '[aria-current=true]')).to.equal('47.1');
  });

  it('gives its data as cells, to copy by hand where the clipboard is blocked', async () => {
    const lab = await labWith({ lang: 'de' });
    await lab.run(123);
    navigator.clipboard.writeText = () => Promise.reject(new Error('Blocked'));
    try {
      await press(lab, 'Daten kopieren');
      await waitUntil(() => find(lab, 'textarea'));
    } finally {
      delete navigator.clipboard.writeText;
    }
    const [games, faces] = find(lab, 'textarea')
      .value.split('\n\n')
      .map((block) => block.split('\n').map((row) => row.split('\t')));
    const { wins } = lab.state;
    expect(games[0]).to.eql(['Spiele', 'Stopp bei 1', 'Stopp bei 2', 'Anteil der Siege: Stopp bei 1']);
    expect(games.at(-1).slice(0, 3)).to.eql(['123', ...wins.map(String)]);
    expect(games.at(-1)[3]).to.match(/^0,\d+$/);
    expect(+games.at(-1)[3].replace(',', '.')).to.be.closeTo(wins[0] / 123, 1e-6);
    expect(faces.map(([face]) => face)).to.eql(['Augenzahl', ...'123456']);
  });

  it('plays a puzzle, in its language and colours, under its own settings', async () => {
    const settings = { first: 'perfect', pennies: 4, lang: 'es', theme: { '--frosty-surface': '#010203' } };
    const lab = await labWith({ pennies: '6' });
    lab.puzzle = await encodePuzzle({ game: 'penny-lab', ...settings });
    expect(lab.state.status).to.equal('loading');
    await lab.run(7);
    await lab.ready;
    expect(lab.state.exact).to.be.closeTo(exactFor('perfect', 'stop-at-2', 6), 1e-12);
    expect(textOf(lab, '[part=message]')).to.include('de 7 partidas');
    expect(getComputedStyle(find(lab, '[part=game]')).backgroundColor).to.equal('rgb(1, 2, 3)');
  });

  it('drops a run that was waiting for a puzzle, once it is removed', async () => {
    const lab = await labWith();
    lab.puzzle = await encodePuzzle({ game: 'penny-lab' });
    const run = lab.run(5);
    lab.remove();
    await run;
    expect(lab.state).to.include({ status: 'ready', games: 0 });
  });

  it('refuses a damaged puzzle, and one for another game', async () => {
    const other = await labWith({ puzzle: await encodePuzzle({ game: 'penny-drop' }) });
    expect(textOf(other, '[part=error]')).to.equal(
      '"puzzle" must be made for <penny-lab>, not <penny-drop>.',
    );
    const damaged = await labWith({ puzzle: '1-abc' });
    expect(textOf(damaged, '[part=error]')).to.include('damaged');
  });
});
