import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameListing } from '../../kit/game/screens.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { CoachSwitch } from '../../kit/game/coach-switch.tsx';
import { GameHeading } from '../../kit/game/game-heading.tsx';
import { useOwnQuery } from './ranking-table.tsx';
import { NotFound } from '../../kit/shell/not-found.tsx';
import { RecordTable } from './record-table.tsx';
import { RulesPicker, useChosenRules } from '../matches/rules-picker.tsx';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useScreens } from '../../kit/game/use-screens.ts';
import { ErrorNote, Loaded } from '../../kit/ui/loaded.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { useShell } from '../../kit/shell/context.ts';

export function SoloPage({ game }: { game: GameListing }): JSX.Element {
  const rules = useChosenRules(game, 'solo');
  const [coach, setCoach] = useState(false);
  const { send, error } = useRequest();
  const { openMatch } = useShell();
  const { preset, options } = rules;
  const records = useApi('records/:game/:preset', { game: game.id, preset, limit: 1, ...useOwnQuery() });
  const screens = useScreens(game);
  const note = rules.isCustom ? screens?.extras?.customSoloNote?.(options) : null;
  if (!game.recordSorts) return <NotFound />;

  return (
    <div class="narrow stack">
      <section class="card stack">
        <GameHeading game={game} topic={msg('Solo')} />
        <RulesPicker game={game} rules={rules} />
        <CoachSwitch game={game} value={coach} onChange={setCoach} />
        <ErrorNote error={error} />
        <button
          type="button"
          class="button primary large"
          onClick={() =>
            send('match:create', { game: game.id, preset, options, opponent: 'none', coach }, openMatch)
          }
        >
          {t('Start')}
        </button>
        <div role="status">{note && <p class="notice warning">{t(note)}</p>}</div>
      </section>
      <section class="card">
        <div class="row spread">
          <h2>{t('The record, and your best')}</h2>
          <a class="button quiet" href={`records/${game.id}`}>
            {t('Records')}
          </a>
        </div>
        <Loaded answer={records}>{(ranking) => <RecordTable ranking={ranking} />}</Loaded>
      </section>
    </div>
  );
}
