import { css } from 'lit';

export const cardStyles = css`
  .card {
    z-index: 1;
    contain: strict;
    background: var(--paper);
    color: var(--suit);
    fill: currentColor;
    /* No blur, which is slow to paint on 48 cards. */
    --shadow: 0 1px #0005, 0 var(--edge) #0002;
    box-shadow: var(--shadow);
  }
  .C,
  .S {
    --suit: var(--black);
    --suit-on-dark: #f2f4f8;
  }
  .D,
  .H {
    --suit: var(--red);
    --suit-on-dark: #ff8a8a;
  }
  .four .C {
    --suit: var(--gaps-clubs, #0c6630);
    --suit-on-dark: #6fdc96;
  }
  .four .D {
    --suit: var(--gaps-diamonds, #1450b8);
    --suit-on-dark: #8ab8ff;
  }
  /* The table is light, unless a forced dark mode overrules it. That darkens the paper but not the ink of an SVG. */
  @supports (color: light-dark(red, red)) {
    .card {
      color: light-dark(var(--suit), var(--suit-on-dark));
    }
  }
  text {
    font-family: var(--gaps-card-font, var(--gaps-font, system-ui, sans-serif));
    font-weight: 700;
    text-anchor: middle;
  }
  /* Cards that can move are brighter, rimmed and raised above their shadow. The others rest in the shade. */
  @supports (color: color-mix(in srgb, red, red)) {
    :where(.aided) .card:where(:not(.movable)) {
      background: color-mix(in srgb, var(--paper) 84%, #6b6444);
    }
  }
  .aided .cell .card.movable {
    outline: var(--rim) solid var(--signal);
    box-shadow:
      0 0 0 calc(var(--rim) + 1px) #012a,
      0 calc(var(--edge) + 1px) 0 calc(var(--rim) + 1px) #0127;
    z-index: 2;
    inset: calc(var(--edge) * 0.7);
  }
  /* The signal's colour is then for the one move that is pointed out. */
  .aided.pointing .cell .card.movable {
    outline-color: var(--paper);
  }
  .card.home {
    background: var(--paper-home);
    box-shadow:
      inset 0 0 0 calc(var(--edge) + 1px) var(--gold),
      var(--shadow);
  }
  /* An Ace is part of the table, so it casts no shadow. Gold is kept for cards that count as home. */
  .card.ace {
    box-shadow: inset 0 0 0 calc(var(--edge) + 1px) #8889;
  }
  /* The top rank is printed in reverse, because nothing can follow it. */
  .card.king {
    background: var(--suit);
    color: var(--paper);
  }
  .king:not(.home) {
    box-shadow:
      inset 0 0 0 calc(var(--edge) * 0.6) var(--paper),
      var(--shadow);
  }
  .card[data-undealt] {
    visibility: hidden;
  }
  /* Not content-visibility, after which Firefox never lays the face out. */
  .card[data-undealt] svg {
    display: none;
  }
  .aided .cell .card.home.movable {
    box-shadow: inset 0 0 0 calc(var(--edge) + 1px) var(--gold);
  }
  .card.back {
    background: var(--gaps-card-back, repeating-linear-gradient(45deg, #8c2f39 0 5px, #a8434c 0 10px));
    box-shadow: inset 0 0 0 var(--edge) var(--paper);
  }
  .board .cell .card.carried {
    z-index: 4;
    scale: 1.06;
    box-shadow: 0 6px 18px #0008;
  }
  .gold {
    fill: var(--gold);
  }
`;
