import type { JSX } from 'preact';
import { isPreset, type Options, type Preset } from '../../../shared/games/bulls/options.ts';
import { verdict, winPoints, type Verdict } from '../../../shared/games/bulls/points.ts';
import { cluesOf, type View } from '../../../shared/games/bulls/rules.ts';
import type { Pair } from '../../../shared/seat.ts';
import { isOwnDaily } from '../../kit/game/own-daily.ts';
import { template, text, type Translations } from '../../kit/i18n/catalogue.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { useSiteUrl } from '../../kit/shell/use-site-url.ts';
import { CopyButton, ShareButton } from '../../kit/ui/copy-button.tsx';
import type { MatchProps } from '../../kit/game/screens.ts';
import { Code } from './clue.tsx';
import { bulls } from './listing.tsx';
import { describeCodes } from './options-form.tsx';
import { spoilerFreeResult } from './share.ts';
import { Sum } from './sum.tsx';

export const REASONS: Record<string, Translations> = {
  solved: text('The secret was cracked', '猜中了谜底', '猜中了謎底'),
  faster: text(
    'Both cracked it; less time on the clock wins',
    '双方同时猜中，用时少者获胜',
    '雙方同時猜中，用時少者獲勝',
  ),
  both_solved: text('Both cracked it in the same round', '双方在同一轮猜中', '雙方在同一輪猜中'),
  exhausted: text('The tries ran out', '次数用完了', '次數用完了'),
};

const VERDICTS: Record<Verdict, Translations> = {
  very_good: text('Very good!', '非常棒！', '非常棒！'),
  good: text('Good!', '不错！', '不錯！'),
  pass: text('Pass', '及格', '及格'),
  come_on: text('Come on!', '加油！', '加油！'),
};

const MESSAGES = {
  daily: text('Daily puzzle', '每日一题', '每日一題'),
  secret: text('The secret', '谜底', '謎底'),
  secretOf: template(
    (name: string) => `Set by ${name}`,
    (name) => `${name} 出的谜底`,
    (name) => `${name} 出的謎底`,
  ),
  base: template(
    (tries: number) => `Solved in ${tries} ${tries === 1 ? 'try' : 'tries'}`,
    (tries) => `${tries} 次猜中`,
    (tries) => `${tries} 次猜中`,
  ),
  bonus: template(
    (time: string) => `Time bonus for ${time}`,
    (time) => `用时 ${time}，时间奖励`,
    (time) => `用時 ${time}，時間獎勵`,
  ),
  level: text('Level', '难度系数', '難度係數'),
  custom: text('Custom options earn no points.', '自定义规则不计分。', '自訂規則不計分。'),
  coached: text('A coached match earns no points.', '有教练的对局不计分。', '有教練的對局不計分。'),
  withCoach: text('with the coach', '有教练', '有教練'),
  copy: text('Copy result', '复制战绩', '複製戰績'),
};

function PointsMadeUp({ preset, tries, ms }: { preset: Preset; tries: number; ms: number }): JSX.Element {
  const t = useText();
  const { base, timeBonus, level, total } = winPoints(preset, tries, ms);
  const rows = [
    [t(MESSAGES.base, tries), `${base}`],
    [t(MESSAGES.bonus, formatDuration(ms)), `+ ${timeBonus}`],
    [t(MESSAGES.level), `× ${level}`],
    [t(WORDS.points), `${total}`],
  ];
  return <Sum rows={rows} />;
}

/** Each secret, turned over tile by tile. */
export function Secrets({ view, names }: { view: View; names: Pair<string> }): JSX.Element {
  const t = useText();
  return (
    <dl class="bulls-secrets">
      {view.secrets.map((secret, seat) => (
        <div key={seat}>
          <dt>{view.secrets.length === 1 ? t(MESSAGES.secret) : t(MESSAGES.secretOf, names[seat] ?? '')}</dt>
          <dd>
            <Code code={secret ?? ''} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Outcome({ match, names }: MatchProps<View, Options>): JSX.Element | null {
  const { state, result, preset, options, daily, coach } = match;
  const t = useText();
  const siteUrl = useSiteUrl() ?? document.baseURI;
  if (!state || !result || result.reason === 'aborted') return null;

  const soloWin = state.secrets.length === 1 && result.reason === 'solved';
  const tries = cluesOf(state, 0).length;
  const ms = result.ms ?? match.elapsedMs;
  const presetName = bulls.presets[preset ?? ''];
  const rules = presetName ? t(presetName) : describeCodes(options, t);
  const title = [t(bulls.name), daily ? `${t(MESSAGES.daily)} ${daily}` : rules, formatDuration(ms)];
  if (coach) title.push(t(MESSAGES.withCoach));
  // The link invites to the game: the match's own page would show the secrets.
  const link = new URL(daily ? 'daily' : `?game=${bulls.id}`, siteUrl).href;
  const shared = `${title.join(' · ')}\n\n${spoilerFreeResult(options, state, names)}\n\n${link}`;

  function points(): JSX.Element | null {
    if (!soloWin || daily) return null;
    if (isPreset(preset) && !coach) return <PointsMadeUp preset={preset} tries={tries} ms={ms} />;
    return <p class="muted small centred">{t(coach ? MESSAGES.coached : MESSAGES.custom)}</p>;
  }

  return (
    <div class="stack">
      <Secrets view={state} names={names} />
      {soloWin && <p class="bulls-verdict">{t(VERDICTS[verdict(tries)])}</p>}
      {points()}
      <div class="row fill">
        <CopyButton value={shared} label={t(MESSAGES.copy)} primary={isOwnDaily(match)} />
        <ShareButton data={{ text: shared }} />
      </div>
    </div>
  );
}
