import { Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { StandingsRow } from '../../../../shared/protocol/tournaments.ts';
import { MAX_ENTRANTS } from '../../../../shared/tournament/formats.ts';
import { msg, t } from '../../../kit/i18n/text.ts';
import { nameOf } from '../../../kit/shell/names.tsx';
import { useModule } from '../../../kit/ui/use-module.ts';
import { Segments } from '../../../kit/ui/fields.tsx';
import { Loading } from '../../../kit/ui/loaded.tsx';
import { useAllRows } from '../all-rows.ts';
import { NameEntry, PlacePicker } from '../entry-form.tsx';
import { profileOf, takesEntries } from '../labels.ts';
import { NameFinder } from '../name-finder.tsx';
import { hasFinished, isSelfPaced, kindOf } from '../race/kind.ts';
import { STATUS_NAMES } from '../results/standings.tsx';
import type { EventProps } from '../use-group-of.ts';
import type { TournamentProps } from '../use-tournament.ts';
import { PersonDialog, powersOver } from './person-dialog.tsx';

const MARKS = {
  ...STATUS_NAMES,
  offline: msg('Offline'),
  done: msg('Done', { context: 'homework' }),
  notDone: msg('Not done'),
};
type Mark = keyof typeof MARKS;
const FILTERS: readonly Mark[] = ['unclaimed', 'offline', 'paused'];
const HOMEWORK_FILTERS: readonly Mark[] = ['done', 'notDone'];

/** The roster's parser comes with a large table of look-alike letters, which most visits never need. */
function LateNames({ tournament, rows }: TournamentProps & { rows: StandingsRow[] }): JSX.Element {
  const [isWanted, setWanted] = useState(false);
  const AddNames = useModule(
    isWanted ? async () => (await import('../roster/add-names.tsx')).AddNames : undefined,
    isWanted,
  );
  return (
    <details onToggle={() => setWanted(true)}>
      <summary>{t('Add to the class list')}</summary>
      {AddNames ? (
        <AddNames
          request="tournament:enrol"
          id={tournament.id}
          listed={rows.map(({ name }) => name)}
          most={MAX_ENTRANTS[tournament.format]}
        />
      ) : (
        isWanted && <Loading />
      )}
    </details>
  );
}

function OwnEntry({ tournament, rows }: TournamentProps & { rows: StandingsRow[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const door = { id: tournament.id };
  const places = rows.filter(({ status }) => status === 'unclaimed').map((row) => ({ ...row, taken: false }));
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('Play in it yourself')}</summary>
      {isOpen &&
        (tournament.hasRoster ? (
          <PlacePicker door={door} places={places} isRoster />
        ) : (
          <NameEntry door={door} primary={false} />
        ))}
    </details>
  );
}

/** A class's pupils who have not entered, as a roster has its unclaimed places. */
function absentFrom(rows: readonly StandingsRow[], group: EventProps['group']): StandingsRow[] {
  const came = new Set(rows.map(({ entrant }) => entrant));
  return (group?.kind === 'class' ? group.members : [])
    .filter(({ member }) => !came.has(member))
    .map(({ member, name }) => ({
      entrant: member,
      name,
      rank: null,
      points: 0,
      tiebreaks: {},
      status: 'unclaimed',
    }));
}

export function People({ tournament, group }: EventProps): JSX.Element {
  const places = useAllRows(tournament);
  const rows = [...places, ...absentFrom(places, group)];
  const [chosen, choose] = useState<Mark | null>(null);
  const [opened, setOpened] = useState<string | null>(null);
  const { status, hasRoster, entered, total, you, code, admits } = tournament;
  const hasList = hasRoster || group?.kind === 'class';
  const isHomework = kindOf(tournament) === 'homework';
  const offline = new Set(status === 'over' || isSelfPaced(tournament) ? [] : tournament.offline);
  function marksOf(row: StandingsRow): Mark[] {
    if (isHomework && row.status !== 'removed') return [hasFinished(tournament, row) ? 'done' : 'notDone'];
    return [
      ...(row.status === 'active' ? [] : [row.status]),
      ...(offline.has(row.entrant) ? ['offline' as const] : []),
    ];
  }
  const hasFilters = isHomework || (status !== 'over' && !isSelfPaced(tournament));
  const heading = t(isHomework ? 'Who has done it' : 'Who has come');
  const having = (mark: Mark | null): StandingsRow[] =>
    rows.filter((row) => mark === null || marksOf(row).includes(mark));
  const filters = [
    null,
    ...(isHomework ? HOMEWORK_FILTERS : FILTERS).filter((mark) => mark !== 'unclaimed' || hasList),
  ].map((value) => ({
    value,
    label: `${t(value === null ? 'All' : MARKS[value])} ${having(value).length}`,
  }));
  const row = rows.find(({ entrant }) => entrant === opened);
  return (
    <section class="card stack desk-people">
      <h2 class="heading">
        <Users /> {heading}
        <span class="tag strong">
          {isHomework
            ? `${having('done').length} / ${having('done').length + having('notDone').length}`
            : hasList
              ? `${entered} / ${total + rows.length - places.length}`
              : entered}
        </span>
      </h2>
      {rows.length === 0 ? (
        <p class="empty">{t('Nobody yet. Names appear here as people enter.')}</p>
      ) : (
        <>
          {hasFilters && <Segments label={heading} value={chosen} choices={filters} onChange={choose} />}
          <NameFinder people={having(hasFilters ? chosen : null)}>
            {(person) => (
              <button
                type="button"
                class={
                  person.status === 'unclaimed' || person.status === 'removed' ? 'person absent' : 'person'
                }
                disabled={!!tournament.group && powersOver(person, tournament).length === 0}
                onClick={() => setOpened(person.entrant)}
              >
                <bdi translate={false}>{nameOf(profileOf(person))}</bdi>{' '}
                {marksOf(person).map((mark) => (
                  <span
                    key={mark}
                    class={mark === 'offline' ? 'tag warning' : mark === 'done' ? 'tag good' : 'tag'}
                  >
                    {mark === 'notDone' && person.race?.finished
                      ? t('{done} of {rounds} done', {
                          done: person.race.finished,
                          rounds: tournament.rounds ?? 1,
                        })
                      : t(MARKS[mark])}
                  </span>
                ))}
              </button>
            )}
          </NameFinder>
          <p class="muted small" hidden={!!tournament.group}>
            {t(
              status === 'over'
                ? 'Tap a name to rename or swap it.'
                : 'Tap a name to rename, swap, free or remove it.',
            )}
          </p>
        </>
      )}
      {takesEntries(tournament) && (
        <div>
          {hasRoster && <LateNames tournament={tournament} rows={rows} />}
          {!you && code !== undefined && admits !== 'bots' && !tournament.hasOwnSecrets && (
            <OwnEntry tournament={tournament} rows={rows} />
          )}
        </div>
      )}
      {row && (
        <PersonDialog
          key={row.entrant}
          tournament={tournament}
          row={row}
          rows={rows}
          onClose={() => setOpened(null)}
        />
      )}
    </section>
  );
}
