import type { Choice } from '../match/settings.ts';
import { accept, refuse, type Decision } from '../protocol/errors.ts';
import type { TournamentRequest } from '../protocol/tournaments.ts';
import { seededRandom } from '../random.ts';
import { DAY_MS } from '../time.ts';
import { RACE } from './formats.ts';
import type { Header, When } from './tournament.ts';

/** Ids are short, so a seed that nobody can guess takes this many. */
const IDS_IN_SEED = 4;

function chooseSecrets(
  { game: { id, race }, settings: { options } }: Choice,
  { secrets: typed, rounds = RACE.rounds }: TournamentRequest,
  newId: () => string,
): Decision<string[]> {
  if (!race) return refuse('bad_request', `The game ${id} cannot be raced.`);
  const fault = race.fault(options);
  if (fault !== null) return refuse('bad_request', fault);
  if (!typed) {
    const random = seededRandom(Array.from({ length: IDS_IN_SEED }, newId).join(''));
    return accept(Array.from({ length: rounds }, () => race.drawSecret(options, random)));
  }
  const secrets: string[] = [];
  for (const [index, each] of typed.entries()) {
    const secret = race.parseSecret(options, each);
    if (!secret.ok)
      return {
        ok: false,
        error: { ...secret.error, message: `Secret ${index + 1}: ${secret.error.message}` },
      };
    secrets.push(secret.value);
  }
  return accept(secrets);
}

function chooseCloseDate({ closesAt, startsAt }: TournamentRequest, date: number): Decision<number | null> {
  if (closesAt === undefined) return accept(null);
  if (startsAt !== undefined)
    return refuse('bad_request', 'A race with closesAt runs from its making, so it takes no startsAt.');
  // eslint-disable-next-line no-restricted-globals -- parsing a date reads no clock.
  const closeDate = Date.parse(closesAt);
  if (closeDate <= date) return refuse('bad_request', 'closesAt has already passed.');
  return closeDate > date + RACE.mostDays * DAY_MS
    ? refuse('bad_request', `closesAt may be ${RACE.mostDays} days ahead at most.`)
    : accept(closeDate);
}

/** How a new race's header differs from another format's. */
export function raceSettings(
  choice: Choice,
  request: TournamentRequest,
  { date }: When,
  newId: () => string,
): Decision<Partial<Header>> {
  const { format, minutes = RACE.minutes } = request;
  if (format !== 'race')
    return (request.secrets ?? request.closesAt) === undefined
      ? accept({})
      : refuse('bad_request', 'Only a race takes secrets or closesAt.');
  if (request.rated) return refuse('bad_request', 'A race is played alone, so it cannot be rated.');
  if (minutes > RACE.mostMinutes)
    return refuse('bad_request', `minutes: a round of a race lasts ${RACE.mostMinutes} at most.`);
  const secrets = chooseSecrets(choice, request, newId);
  if (!secrets.ok) return secrets;
  const closeDate = chooseCloseDate(request, date);
  if (!closeDate.ok) return closeDate;

  const rounds = secrets.value.length;
  return accept({
    race: { secrets: secrets.value, areOwn: request.secrets !== undefined, closeDate: closeDate.value },
    rounds,
    chosenRounds: rounds,
    ...(closeDate.value === null ? { minutes } : { status: 'running', boardCounts: [0] }),
  });
}
