import { expect } from '@open-wc/testing';
import {
  $,
  $$,
  button,
  card,
  cell,
  centre,
  chooseMode,
  click,
  clickMove,
  DEAD_END,
  devtools,
  doubleClick,
  drag,
  engine,
  heardOf,
  isChromium,
  LAST_MOVE,
  marked,
  message,
  mount,
  mountHtml,
  openMenu,
  press,
  sendKeys,
  sendMouse,
  settled,
  shownBoard,
  textOf,
  TWO_LEFT_GAPS,
  until,
} from './kit.js';

describe('with a pointer', () => {
  it('wins deal 42 by clicks alone, and the page hears of it', async () => {
    const element = await mount('deal="42"');
    const { line } = engine.solve(element.game, { timeMs: Infinity });
    for (const move of line) await clickMove(element, move);
    expect(heardOf('win').map(({ record }) => record)).to.eql([{ deal: 42, mode: 'classic', moves: line }]);
    expect(heardOf('redeal')[0]).to.include({ round: 2, redealsLeft: 1 });
    expect(message(element)).to.contain(`You won in ${line.length} moves`);
  });

  it('fills a tapped gap, and sends a tapped card', async () => {
    const element = await mount('deal="1"');
    await click(cell(element, 1, 13));
    await click(card(element, 'QS'));
    expect(element.game.moves).to.eql(['6S', 'QS']);
    expect(shownBoard(element)).to.eql(element.game.board);
  });

  it('plays a drag, and slides a wrong drop back', async () => {
    const element = await mount('deal="1"');
    await drag(card(element, '6S'), cell(element, 2, 9));
    await settled(element);
    expect(element.game.moves).to.eql([]);
    expect(centre(card(element, '6S').firstElementChild)).to.eql(centre(card(element, '6S')));
    await drag(card(element, '6S'), cell(element, 1, 13));
    expect(element.game.moves).to.eql(['6S']);
  });

  it('plays once for a double click, on a card or a gap', async () => {
    for (const target of [(element) => card(element, '6S'), (element) => cell(element, 1, 13)]) {
      const element = await mount('deal="1" storage="none"');
      element.scrollIntoView();
      await doubleClick(centre(target(element)));
      expect(element.game.moves).to.eql(['6S']);
      expect($$(element, '.carried')).to.eql([]);
    }
  });

  if (isChromium) {
    it('takes touch and pen', async () => {
      const element = await mount('deal="1"');
      const touch = (type, node) => {
        const [x, y] = node ? centre(node) : [];
        return devtools('Input.dispatchTouchEvent', { type, touchPoints: node ? [{ x, y }] : [] });
      };
      await touch('touchStart', card(element, 'QS'));
      await touch('touchEnd');
      await until(() => element.game.moves.length);
      await touch('touchStart', card(element, '6S'));
      await touch('touchMove', cell(element, 1, 13));
      await touch('touchEnd');
      for (const [type, node] of [
        ['mousePressed', card(element, 'JC')],
        ['mouseMoved', cell(element, 4, 10)],
        ['mouseReleased', cell(element, 4, 10)],
      ]) {
        const [x, y] = centre(node);
        await devtools('Input.dispatchMouseEvent', {
          type,
          x,
          y,
          button: 'left',
          buttons: 1,
          pointerType: 'pen',
        });
      }
      expect(element.game.moves).to.eql(['QS', '6S', 'JC']);
    });
  }

  it('asks which Two, and which gap', async () => {
    const element = await mount(`cards="${TWO_LEFT_GAPS}"`);
    await click(cell(element, 1, 1));
    expect([marked(element, 'asking'), marked(element, 'option')]).to.eql([
      ['1,1'],
      ['2C', '2D', '2H', '2S'],
    ]);
    await press('Escape');
    expect(marked(element, 'option')).to.eql([]);
    await click(card(element, '2C'));
    expect(marked(element, 'option')).to.eql(['1,1', '2,1']);
    await click(card(element, '9H'));
    expect(marked(element, 'option')).to.eql([]);
    await click(card(element, '2D'));
    await sendMouse({ type: 'click', position: [5, innerHeight - 5] });
    expect(marked(element, 'option')).to.eql([]);
    await click(cell(element, 2, 1));
    await click(card(element, '2D'));
    expect(element.game.moves).to.eql(['2D:2']);
  });

  it('points at the card that a stuck card has to follow', async () => {
    const element = await mount('deal="1"');
    await click(card(element, 'KD'));
    expect(marked(element, 'pointed')).to.eql(['QD']);
    expect(message(element)).to.equal('The King of Diamonds needs a gap after the Queen of Diamonds.');
  });
});

describe('the table', () => {
  it('shows live gaps, dead gaps, home cards and the status', async () => {
    const element = await mount(`cards="${LAST_MOVE}"`);
    expect(['.live', '.dead', '.card.home'].map((kind) => $$(element, kind).length)).to.eql([1, 3, 47]);
    expect(textOf($(element, '.live'))).to.equal('K');
    expect($$(element, 'dd').map(textOf)).to.eql(['Custom', '1/3', '47/48', '0', '0:00']);
  });

  it('offers a redeal when stuck, and undoes through it', async () => {
    const element = await mount(`cards="${DEAD_END}"`);
    await clickMove(element, 'QS');
    expect(message(element)).to.contain('No card can move');
    await click(button(element, 'Redeal now'));
    const redealt = shownBoard(element);
    expect(button(element, 'Redeal')).to.have.attribute('data-left', '1');
    for (const name of ['Undo', 'Undo']) await click(button(element, name));
    expect(element.game.moves).to.eql([]);
    for (const name of ['Redo', 'Redo']) await click(button(element, name));
    expect(shownBoard(element)).to.eql(redealt);
  });

  it('says when the game is lost, and still undoes', async () => {
    const element = await mount(`cards="${DEAD_END}" mode="one-deal"`);
    await clickMove(element, 'QS');
    expect(message(element)).to.contain('Lost');
    await click(button(element, 'Undo'));
    expect(element.game.status).to.equal('playing');
  });

  it('replays a deal with Redo still leading forward, and deals another', async () => {
    const element = await mount('deal="1"');
    for (const move of ['6S', 'QS']) await clickMove(element, move);
    for (const name of ['Replay deal', 'Redo']) await click(button(element, name));
    expect(element.game.moves).to.eql(['6S']);
    await click(button(element, 'New deal'));
    expect(element.deal).not.to.equal(1);
    expect(element.getAttribute('deal')).to.equal('1');
  });

  it('takes a mode and a typed deal number from the menu', async () => {
    const element = await mount('deal="1"');
    await chooseMode(element, 'anchored');
    await openMenu(element);
    const { deal } = element;
    await click($(element, '#deal'));
    await press(...'run');
    await press('Enter');
    expect(textOf($(element, '[role=alert]'))).to.contain('Type a number');
    expect([element.deal, element.game.round]).to.eql([deal, 1]);
    await press('Backspace', 'Backspace', 'Backspace', '7', '7', 'Enter');
    expect([element.deal, element.mode]).to.eql([77, 'anchored']);
  });

  it('has help that is true for the mode', async () => {
    const element = await mount('deal="1"');
    await openMenu(element, 'How to play');
    for (const [mode, rule] of Object.entries({
      classic: 'When no card can move you may redeal, 2 times',
      relaxed: 'as often as you need',
      anchored: 'which then stays there',
      addiction: 'at any time, 3 times',
      'one-deal': 'There is no redeal',
    })) {
      element.mode = mode;
      await element.updateComplete;
      expect(textOf($(element, '.page'))).to.contain(rule);
    }
  });
});

describe('with keys', () => {
  const PAGE = '<div><input id="before"><gaps-solitaire deal="1" mode="anchored"></gaps-solitaire></div>';

  it('is one tab stop, in which arrows move and Enter or Space plays', async () => {
    const element = await mountHtml(PAGE);
    await click(document.querySelector('#before'));
    await press(
      'Tab',
      'End',
      'Enter',
      'ArrowDown',
      'ArrowLeft',
      'ArrowLeft',
      'ArrowLeft',
      'ArrowLeft',
      'Space',
    );
    expect(element.game.moves).to.eql(['6S', 'QS']);
    await press('Tab');
    expect(element.shadowRoot.activeElement.localName).to.equal('button');
  });

  it('has U, Y, H, R and N', async () => {
    const element = await mountHtml(PAGE);
    element.focus();
    await press('r', 'r', 'u', 'u', 'y', 'h');
    await until(() => heardOf('hint').length);
    expect(element.game.moves).to.eql(['redeal']);
    await press('n');
    expect(element.deal).not.to.equal(1);
  });

  it('leaves other fields and browser shortcuts alone', async () => {
    const element = await mountHtml(PAGE);
    await click(document.querySelector('#before'));
    await press('r', 'n');
    element.focus();
    const prevented = [];
    const guard = (event) => {
      prevented.push(event.defaultPrevented);
      event.preventDefault();
    };
    element.parentNode.addEventListener('keydown', guard);
    await sendKeys({ down: 'Control' });
    await press('r');
    await sendKeys({ up: 'Control' });
    await element.updateComplete;
    expect(prevented).to.eql([false, false]);
    expect([element.deal, element.game.round]).to.eql([1, 1]);
  });
});
