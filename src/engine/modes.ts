export type Mode = 'classic' | 'relaxed' | 'anchored' | 'addiction' | 'one-deal';

export interface Rules {
  readonly redeals: number;
  /** A redeal may be taken while cards can still move. */
  readonly early: boolean;
  /** A Two in the left column stays there. */
  readonly anchored: boolean;
  /** After a redeal the gaps lie where the Aces fall, rather than after the runs. */
  readonly aceGaps: boolean;
}

export const RULES: Readonly<Record<Mode, Rules>> = {
  classic: { redeals: 2, early: false, anchored: false, aceGaps: false },
  relaxed: { redeals: Infinity, early: false, anchored: false, aceGaps: false },
  anchored: { redeals: 2, early: true, anchored: true, aceGaps: false },
  addiction: { redeals: 3, early: true, anchored: false, aceGaps: true },
  'one-deal': { redeals: 0, early: false, anchored: false, aceGaps: false },
};

export const MODES = Object.keys(RULES) as readonly Mode[];
