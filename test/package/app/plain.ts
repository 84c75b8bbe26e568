import 'gaps-solitaire';

const game = document.createElement('gaps-solitaire');
game.deal = '1';
game.storage = 'none';
game.strings = { undo: 'Back' };
game.addEventListener('gaps-move', ({ detail }) => {
  document.querySelector('#plain output')!.textContent = detail.move;
  // @ts-expect-error A move has no record.
  void detail.record;
});
document.querySelector('#plain')!.append(game);
