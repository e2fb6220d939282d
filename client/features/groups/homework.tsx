import { BookOpen, Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { useAllRows } from '../tournaments/all-rows.ts';
import { stageLabel } from '../tournaments/labels.ts';
import { useTournament, type TournamentProps } from '../tournaments/use-tournament.ts';
import type { GroupProps } from './group-frame.tsx';

function WhoHasDoneIt({ group, tournament }: GroupProps & TournamentProps): JSX.Element {
  const rounds = tournament.rounds ?? 1;
  const rows = new Map(useAllRows(tournament).map((row) => [row.entrant, row]));
  const pupils = group.members.map((each) => ({ ...each, done: rows.get(each.member)?.race?.finished ?? 0 }));
  const finished = pupils.filter(({ done }) => done >= rounds);
  const others = pupils.filter(({ done }) => done < rounds);
  return (
    <section class="card stack homework">
      <div class="row spread">
        <h2 class="heading">
          <BookOpen />
          <a href={`t/${tournament.id}`} translate={false}>
            <bdi>{tournament.name}</bdi>
          </a>
        </h2>
        <span class="muted small">{stageLabel(tournament)}</span>
      </div>
      <label class="stack">
        <b>{t('{done} of {total} have done it', { done: finished.length, total: pupils.length })}</b>
        <progress value={finished.length} max={Math.max(1, pupils.length)} />
      </label>
      {finished.length > 0 && (
        <ul class="name-cloud done" aria-label={t('Have done it')}>
          {finished.map(({ member, name }) => (
            <li key={member}>
              <Check /> <bdi translate={false}>{name}</bdi>
            </li>
          ))}
        </ul>
      )}
      {others.length > 0 && (
        <>
          <h3 class="muted small">{t('Not done')}</h3>
          <ul class="name-cloud" aria-label={t('Not done')}>
            {others.map(({ member, name, done }) => (
              <li key={member}>
                <bdi translate={false}>{name}</bdi>
                {done > 0 && <small>{` ${done} / ${rounds}`}</small>}
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

/** For the teacher: who has played all of a self-paced race. A member's id is also their entrant's. */
export function Homework({ group, id }: GroupProps & { id: string }): JSX.Element | null {
  const followed = useTournament(id);
  return followed?.ok ? <WhoHasDoneIt group={group} tournament={followed.value.tournament} /> : null;
}
