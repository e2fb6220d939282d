import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { findGame } from '../../../games/registry.ts';
import { text, type Translations } from '../../../kit/i18n/catalogue.ts';
import { useLanguage, useText } from '../../../kit/i18n/use-text.ts';
import { useQuery } from '../../../kit/shell/use-query.ts';
import { Segments } from '../../../kit/ui/fields.tsx';
import { apiUrl } from '../../../kit/ui/use-api.ts';
import type { TournamentProps } from '../use-tournament.ts';
import { TOURNAMENT_WORDS } from '../words.ts';
import { BRACKET, Bracket } from './bracket.tsx';
import { CROSS_TABLE, CrossTable } from './cross-table.tsx';
import { REPORT, Report } from './report.tsx';
import { Rounds } from './rounds.tsx';
import { Standings } from './standings.tsx';

const MESSAGES = {
  results: text('Results', '成绩', '成績'),
  boards: text('Boards', '对局', '對局'),
  standings: text('Standings (CSV)', '排名（CSV）', '排名（CSV）'),
  matches: text('Matches (CSV)', '对局（CSV）', '對局（CSV）'),
};

interface Tab {
  id: string;
  name: Translations;
  Content: (props: TournamentProps) => JSX.Element;
}

function tabsOf({ tournament: { format, game } }: TournamentProps): [Tab, ...Tab[]] {
  const standings = { id: 'standings', name: TOURNAMENT_WORDS.standings, Content: Standings };
  const boards = { id: 'boards', name: MESSAGES.boards, Content: Rounds };
  const report = findGame(game)?.loadMistakeText ? [{ id: 'report', name: REPORT, Content: Report }] : [];
  return format === 'knockout'
    ? [{ id: 'bracket', name: BRACKET, Content: Bracket }, boards, standings, ...report]
    : [standings, boards, { id: 'table', name: CROSS_TABLE, Content: CrossTable }, ...report];
}

/** The tab is in the address, so that Back from a replay comes to it. */
export function Results({ tournament }: TournamentProps): JSX.Element {
  const t = useText();
  const lang = useLanguage();
  const query = useQuery();
  const { id } = tournament;
  const tabs = tabsOf({ tournament });
  const tab = tabs.find((each) => each.id === query.get('tab')) ?? tabs[0];
  return (
    <section class="card stack results">
      <h2 class="visually-hidden">{t(MESSAGES.results)}</h2>
      <Segments
        label={t(MESSAGES.results)}
        value={tab.id}
        choices={tabs.map((each) => ({ value: each.id, label: t(each.name) }))}
        onChange={(next) => query.choose('tab', next)}
      />
      <tab.Content tournament={tournament} />
      {(tournament.status === 'over' || tournament.organiser) && (
        <div class="row fill">
          {(['standings', 'matches'] as const).map((file) => (
            <a
              key={file}
              class="button outline"
              download
              href={apiUrl(`tournaments/:id/${file}.csv`, { id, lang })}
            >
              <Download /> {t(MESSAGES[file])}
            </a>
          ))}
        </div>
      )}
    </section>
  );
}
