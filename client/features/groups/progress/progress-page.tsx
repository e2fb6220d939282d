import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { EventResults, MemberView, Progress } from '../../../../shared/protocol/groups.ts';
import { currentLanguage, t } from '../../../kit/i18n/text.ts';
import { useLastPage, useQuery } from '../../../kit/shell/use-query.ts';
import { Dialog } from '../../../kit/ui/dialog.tsx';
import { DownloadLink } from '../../../kit/ui/download-link.tsx';
import { Segments } from '../../../kit/ui/fields.tsx';
import { Loaded } from '../../../kit/ui/loaded.tsx';
import { Pager } from '../../../kit/ui/pager.tsx';
import { apiUrl, useApi } from '../../../kit/ui/use-api.ts';
import { GroupFrame, InnerHeading, type GroupProps } from '../group-frame.tsx';
import { MemberName } from '../member-name.tsx';
import { cellOf, dayOf, MEASURES, PLACE, type Measure } from './measures.ts';
import { MemberChart } from './member-chart.tsx';

const PAGE_EVENTS = 20;

interface GridProps {
  members: readonly MemberView[];
  /** Oldest first. */
  events: readonly EventResults[];
  measure: Measure;
}

function Grid({ members, events, measure }: GridProps): JSX.Element {
  const [opened, open] = useState<MemberView | null>(null);
  const heading = useId();
  const frame = useRef<HTMLDivElement>(null);
  // Where not all of them fit, the latest events are in view.
  useLayoutEffect(() => frame.current?.scrollTo(frame.current.scrollWidth, 0), [events.length]);
  return (
    <>
      <div ref={frame} class="scrolls" tabIndex={0} role="group" aria-label={t('Progress')}>
        <table class="table progress-grid">
          <thead>
            <tr>
              <th class="who">{t('Name')}</th>
              {events.map((event) => (
                <th key={event.id} title={event.name}>
                  {dayOf(event)} <bdi translate={false}>{event.name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {members.map((member) => (
              <tr key={member.member}>
                <th scope="row" class="who">
                  <button type="button" class="button quiet start" onClick={() => open(member)}>
                    <MemberName of={member} />
                  </button>
                </th>
                {events.map((event) => (
                  <td key={event.id}>{cellOf(measure, member.member, event)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted small">{t('An empty cell means that they did not play. Tap a name for a chart.')}</p>
      {opened && (
        <Dialog labelledBy={heading} variant="member-progress" onClose={() => open(null)}>
          <div class="stack">
            <h2 id={heading}>
              <MemberName of={opened} />
            </h2>
            <MemberChart member={opened.member} events={events} measure={measure} />
            <button type="button" class="button" onClick={() => open(null)}>
              {t('Close')}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Results({ group, progress }: GroupProps & { progress: Progress }): JSX.Element {
  const query = useQuery();
  const events = [...progress.events].reverse();
  const measures = MEASURES.filter(({ valueOf }) =>
    events.some(({ results }) => results.some((result) => valueOf(result) !== null)),
  );
  const [chosen, choose] = useState<Measure>();
  const measure = measures.find((each) => each === chosen) ?? measures[0] ?? PLACE;
  if (measures.length === 0 && progress.total <= PAGE_EVENTS)
    return <p class="empty">{t('No results yet.')}</p>;
  return (
    <>
      <Segments
        label={t('Show')}
        value={measure}
        choices={measures.map((value) => ({ value, label: t(value.name) }))}
        onChange={choose}
      />
      <p class="muted small">{t(measure.hint)}</p>
      {group.leader ? (
        <Grid members={group.members} events={events} measure={measure} />
      ) : (
        <MemberChart member={group.you ?? ''} events={events} measure={measure} />
      )}
      <Pager
        page={query.page}
        hasMore={(query.page + 1) * PAGE_EVENTS < progress.total}
        onChange={query.setPage}
      />
    </>
  );
}

function GroupProgress({ group }: GroupProps): JSX.Element {
  const { id, name, leader, progressVersion } = group;
  const input = { id, offset: useQuery().page * PAGE_EVENTS, limit: PAGE_EVENTS };
  const answer = useApi('groups/:id/progress', input, { on: progressVersion });
  useLastPage(answer?.ok ? answer.value.total : undefined, PAGE_EVENTS);
  return (
    <div class={leader ? 'stack group' : 'medium stack group'}>
      <InnerHeading group={group} title={t(leader ? 'Progress' : 'My progress')}>
        {leader && (
          <div class="row">
            <DownloadLink
              look="outline"
              url={apiUrl('groups/:id/progress.csv', { id, lang: currentLanguage() })}
              fileName={`${name} progress.csv`}
            >
              {t('Progress (CSV)')}
            </DownloadLink>
          </div>
        )}
      </InnerHeading>
      <div class="card stack">
        <Loaded answer={answer}>{(progress) => <Results group={group} progress={progress} />}</Loaded>
      </div>
    </div>
  );
}

export function ProgressPage({ id }: { id: string }): JSX.Element {
  return <GroupFrame id={id} Content={GroupProgress} />;
}
