import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { displayOf, newRound, play, replay } from '../../src/core/word/round.js';
import { holds } from '../support/common.js';

const start = (word, options = {}) => newRound({ word }, { lang: 'en', maxMisses: 7, ...options });
const guessed = (round, letters) =>
  replay(
    round,
    [...letters].map((letter) => ['guess', letter]),
  );

describe('a round', () => {
  it('is lost at the seventh miss, not the seventh guess', () => {
    const round = guessed(start('snowman'), 'snobcdefgbb');
    expect([round.status, round.guesses, round.misses]).to.eql(['playing', 9, 6]);
    expect(guessed(round, 'h').status).to.equal('lost');
    expect(displayOf(guessed(round, 'hw'), '*')).to.equal('sno***n');
  });

  it('folds a whole-word guess, and charges for a wrong one once', () => {
    const round = start('Crème brûlée!');
    expect(play(round, ['solve', ' cremebrulee ']).round.status).to.equal('won');
    expect(play(start('Cœur'), ['solve', 'coeur']).round.status).to.equal('won');
    const wrong = play(round, ['solve', 'creme']).round;
    expect([wrong.misses, wrong.guesses]).to.eql([1, 1]);
    expect(play(wrong, ['solve', 'CRÈME']).result).to.equal('repeat');
    expect(play(wrong, ['solve', '?!']).result).to.equal('invalid');
  });

  it('gives a hint for a miss, unless that would end the game', () => {
    const hinted = play(start('noon'), ['hint']).round;
    expect([displayOf(hinted, '*'), hinted.misses, hinted.guesses]).to.eql(['n**n', 1, 0]);
    expect(play(hinted, ['hint']).round).to.equal(hinted);
    expect(play(start('cat', { maxMisses: 1 }), ['hint']).result).to.equal('invalid');
  });

  it('shows emoji, ʻ and digits from the start, and drops soft hyphens', () => {
    expect(displayOf(start('Hawaiʻi 5 ⛄ℹ️ sn\u00adow'), '*')).to.equal('*****ʻ* 5 ⛄ℹ️ ****');
  });

  it('finds a conjunct by any of its consonants', () => {
    expect(displayOf(guessed(start('नमस्ते', { lang: 'hi' }), 'त'), '*')).to.match(/ते$/);
  });

  it('keeps its counts straight under any moves, and replays from them', () => {
    const move = fc.oneof(
      { weight: 9, arbitrary: fc.tuple(fc.constant('guess'), fc.constantFrom(...'abcdefghABé1 ')) },
      fc.tuple(fc.constant('solve'), fc.string({ maxLength: 3 })),
      fc.constant(['hint']),
    );
    holds(
      fc.property(
        fc.stringMatching(/^[a-dA-D][a-f -]{0,8}$/),
        fc.array(move, { size: 'medium' }),
        (word, moves) => {
          const first = start(word, { maxMisses: 4 });
          const round = replay(first, moves);
          expect(round.misses).to.be.at.most(4);
          expect(round.status === 'lost').to.equal(round.misses === 4);
          expect(round.status === 'won').to.equal(!displayOf(round, '*').includes('*'));
          expect(round.tried).to.eql([...new Set(round.tried)].sort());
          expect(replay(first, round.moves)).to.eql(round);
        },
      ),
    );
  });
});
