import { ChartLine, TrendingUp } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Progress } from '../../../../shared/protocol/groups.ts';
import { formatNumber } from '../../../kit/i18n/formats.ts';
import { t } from '../../../kit/i18n/text.ts';
import { Loaded } from '../../../kit/ui/loaded.tsx';
import { useApi } from '../../../kit/ui/use-api.ts';
import type { GroupProps } from '../group-frame.tsx';
import { MemberName } from '../member-name.tsx';
import { RACES_NEEDED, trendOf, type Trend } from './trend.ts';

const gainOf = ({ before, now }: Trend): number => (before ?? Number.MAX_SAFE_INTEGER) - (now ?? 0);

function Improvers({ members, events }: Progress): JSX.Element {
  const known = members.flatMap((member) => {
    const trend = trendOf(member.member, events);
    return trend ? { ...member, ...trend } : [];
  });
  const improving = known.filter(({ isImproving }) => isImproving).sort((a, b) => gainOf(b) - gainOf(a));
  if (known.length === 0)
    return (
      <p class="muted">
        {t('This shows once a pupil has played {count} warm-ups or homeworks.', { count: RACES_NEEDED })}
      </p>
    );
  return (
    <>
      {improving.length === 0 && <p class="muted">{t('Nobody needs clearly fewer tries than before.')}</p>}
      <ul class="list">
        {improving.map((each) => (
          <li key={each.member}>
            <span class="grow">
              <MemberName of={each} />
            </span>
            <span class="tag good">
              {each.before === null
                ? t('Now solves them')
                : t('{before} → {now} tries', {
                    before: formatNumber(each.before, 1),
                    now: formatNumber(each.now ?? 0, 1),
                  })}
            </span>
          </li>
        ))}
      </ul>
      <p class="muted small">
        {t(
          'At least one try fewer for each secret, and as many solved: their last two or three races against those before. A few secrets can be luck.',
        )}
      </p>
    </>
  );
}

export function Improving({ group: { id, progressVersion, members } }: GroupProps): JSX.Element {
  const answer = useApi('groups/:id/progress', { id }, { on: progressVersion });
  return (
    <section class="card stack improving">
      <h2 class="heading">
        <TrendingUp /> {t('Who is improving')}
      </h2>
      <Loaded answer={answer}>{(progress) => <Improvers {...progress} members={members} />}</Loaded>
      <a class="button" href={`g/${id}/progress`}>
        <ChartLine /> {t('Everyone’s progress')}
      </a>
    </section>
  );
}
