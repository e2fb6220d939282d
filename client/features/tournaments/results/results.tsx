import type { JSX } from 'preact';
import { findGame } from '../../../games/registry.ts';
import { currentLanguage, msg, t, type Message } from '../../../kit/i18n/text.ts';
import { useQuery } from '../../../kit/shell/use-query.ts';
import { DownloadLink } from '../../../kit/ui/download-link.tsx';
import { Segments } from '../../../kit/ui/fields.tsx';
import { apiUrl } from '../../../kit/ui/use-api.ts';
import { kindOf } from '../race/kind.ts';
import type { TournamentProps } from '../use-tournament.ts';
import { Bracket } from './bracket.tsx';
import { CrossTable } from './cross-table.tsx';
import { Report } from './report.tsx';
import { Rounds } from './rounds.tsx';
import { Standings } from './standings.tsx';

const MESSAGES = {
  standings: msg('Standings (CSV)'),
  matches: msg('Matches (CSV)'),
};

interface Tab {
  id: string;
  name: Message;
  Content: (props: TournamentProps) => JSX.Element;
}

/** With a roster, or in a class or club, the report and the files are for the organiser alone. */
const showsRecords = ({ hasRoster, group, organiser }: TournamentProps['tournament']): boolean =>
  organiser || (!hasRoster && group === undefined);

function tabsOf({ tournament }: TournamentProps): [Tab, ...Tab[]] {
  const { format, game } = tournament;
  const standings = { id: 'standings', name: msg('Standings'), Content: Standings };
  const pairings = { id: 'boards', name: msg('Boards'), Content: Rounds };
  const report =
    showsRecords(tournament) && findGame(game)?.extras?.loadMistakeText
      ? [{ id: 'report', name: msg('Class report'), Content: Report }]
      : [];
  if (kindOf(tournament) === 'secret')
    return tournament.status === 'over' ? [standings, { ...pairings, name: msg('Replays') }] : [standings];
  if (format === 'race') return [standings, { ...pairings, name: msg('Each secret') }, ...report];
  return format === 'knockout'
    ? [{ id: 'bracket', name: msg('Bracket'), Content: Bracket }, pairings, standings, ...report]
    : [standings, pairings, { id: 'table', name: msg('Cross-table'), Content: CrossTable }, ...report];
}

/** The tab is in the address, so that Back from a replay comes to it. */
export function Results({ tournament }: TournamentProps): JSX.Element {
  const lang = currentLanguage();
  const query = useQuery();
  const { id } = tournament;
  const tabs = tabsOf({ tournament });
  const tab = tabs.find((each) => each.id === query.get('tab')) ?? tabs[0];
  return (
    <section class="card stack results">
      <h2 class="visually-hidden">{t('Results')}</h2>
      {tabs.length > 1 && (
        <Segments
          label={t('Results')}
          value={tab.id}
          choices={tabs.map((each) => ({ value: each.id, label: t(each.name) }))}
          onChange={(next) => query.choose('tab', next)}
        />
      )}
      <tab.Content tournament={tournament} />
      {showsRecords(tournament) &&
        kindOf(tournament) !== 'secret' &&
        (tournament.status === 'over' || tournament.organiser) && (
          <div class="row fill">
            {(['standings', 'matches'] as const).map((file) => (
              <DownloadLink
                key={file}
                look="outline"
                url={apiUrl(`tournaments/:id/${file}.csv`, { id, lang })}
                fileName={`${tournament.name} ${file}.csv`}
              >
                {t(MESSAGES[file])}
              </DownloadLink>
            ))}
          </div>
        )}
    </section>
  );
}
