export { pairArena } from '../../../shared/tournament/pairing/arena.ts';
export { pairSwiss } from '../../../shared/tournament/pairing/swiss.ts';
