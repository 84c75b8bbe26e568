// The searches that go on in the background for as long as a game's review is open.
import { isRedeal } from '../../engine/cards.js';
import { statusOf } from '../../engine/rules.js';
import type { KeptEffort } from '../../solver/most-kept.js';
import type { CoachParts } from '../coach/thinking.js';
import { allCostsOf, costsOf } from './costs.js';
import { learn, nextToSearch, type Potential } from './potential.js';
import type { Review } from './review.js';

const MOST_THOROUGH_SEARCHES = 8;
/** The times given in turn to the search for the losing move, until that move is proved. */
const LAST_CHANCE_STEPS_MS = [3000, 12_000, 45_000];

/** Changes the review of these moves. Returns whether it is still open. */
function update({ interaction, later }: CoachParts, { moves }: Review, news: Partial<Review>): boolean {
  const { overlay } = interaction;
  if (overlay?.kind !== 'reviewing' || overlay.review.moves !== moves) return false;
  later(() => interaction.open({ ...overlay, review: { ...overlay.review, ...news } }));
  return true;
}

/** Charts what each position could still keep, and then searches harder wherever a fall in that is not proved. */
async function chartPotential(parts: CoachParts, review: Review, signal: AbortSignal): Promise<void> {
  const { coach } = parts;
  const { game } = parts.inPlay;
  const { moves, positions } = review;
  const searched = { quick: new Set<number>(), thorough: new Set<number>() };
  let potential: Potential = [];

  function nextSearch(): [at: number, effort: KeptEffort] | undefined {
    const uncharted = nextToSearch(potential, moves, searched.quick);
    if (uncharted !== undefined) return [uncharted, 'quick'];
    const doubtful = allCostsOf(positions, moves, potential).find(
      ({ at, after }) => !after.proved && !searched.thorough.has(at + 1),
    );
    return doubtful && searched.thorough.size < MOST_THOROUGH_SEARCHES
      ? [doubtful.at + 1, 'thorough']
      : undefined;
  }

  for (let next = nextSearch(); next; next = nextSearch()) {
    const [at, effort] = next;
    searched[effort].add(at);
    const isWon = statusOf(positions[at]) === 'won';
    const found = isWon
      ? { home: game.total, line: [], proved: true }
      : await coach.mostKept(positions[at], effort, signal);
    if (!found) return;
    potential = learn(potential, moves, at, found);
    // The line that "Show me how" plays comes from a longer search, and the chart must not fall short of it.
    if (!found.proved && effort === 'quick' && (!at || isRedeal(moves[at - 1]))) {
      const par = await coach.par(positions[at], signal);
      if (!par) return;
      potential = learn(potential, moves, at, { ...par, proved: par.home === game.total });
    }
    if (!update(parts, review, { potential, costs: costsOf(positions, moves, potential) })) return;
  }
}

export async function analyse(parts: CoachParts, review: Review): Promise<void> {
  const { signal } = parts.interaction;
  const { game } = parts.inPlay;
  await chartPotential(parts, review, signal);
  let { chance } = review;
  for (const timeMs of LAST_CHANCE_STEPS_MS) {
    if (!chance || chance.proved || chance.count === game.moves.length || signal.aborted) return;
    chance = await parts.coach.lastChance(game, signal, timeMs);
    if (!chance || !update(parts, review, { chance })) return;
  }
}
