import { expect } from '@open-wc/testing';
import { HangMan } from '../../src/core/index.js';

const view = (game) => [game.getDisguisedWord(), game.getGuessCount(), game.getMissesCount()];

describe('HangMan', () => {
  it('plays Bigbang', () => {
    const game = new HangMan();
    const steps = [...'aeib'].map((letter) => [game.guessCharacter(letter), ...view(game)]);
    expect(steps).to.eql([
      [true, '????a??', 1, 0],
      [false, '????a??', 2, 1],
      [true, '?i??a??', 3, 1],
      [true, 'Bi?ba??', 4, 1],
    ]);
    expect(game.isFound()).to.equal(false);
    for (const letter of 'GN') game.guessCharacter(letter);
    expect(game.isFound()).to.equal(true);
  });

  it('has exactly the documented methods, and no public state', () => {
    expect(Object.getOwnPropertyNames(HangMan.prototype)).to.have.members(
      'constructor setSecretWord guessCharacter isFound getDisguisedWord getGuessCount getMissesCount'.split(
        ' ',
      ),
    );
    expect(Object.keys(new HangMan())).to.eql([]);
  });

  it('counts neither repeats nor non-letters', () => {
    const game = new HangMan('cat');
    expect([...'aAzZ1 ж'].map((c) => game.guessCharacter(c))).to.eql([
      true,
      true,
      false,
      false,
      false,
      false,
      false,
    ]);
    expect(view(game)).to.eql(['?a?', 2, 1]);
  });

  it('has no miss limit, and resets with a new secret', () => {
    const game = new HangMan('a');
    for (const letter of 'bcdefghijka') game.guessCharacter(letter);
    expect(view(game)).to.eql(['a', 11, 10]);
    game.setSecretWord('ok');
    expect(view(game)).to.eql(['??', 0, 0]);
  });

  it('throws at bad input and changes nothing', () => {
    const game = new HangMan('cat');
    game.guessCharacter('c');
    for (const secret of ['', '123', null]) expect(() => game.setSecretWord(secret)).to.throw('letter');
    for (const guess of ['', 'ab', 5]) expect(() => game.guessCharacter(guess)).to.throw('one character');
    expect(view(game)).to.eql(['c??', 1, 0]);
  });
});
