import type { JSX } from 'preact';
import { isPreset, type Options, type Preset } from '../../../shared/games/bulls/options.ts';
import { verdict, winPoints, type Verdict } from '../../../shared/games/bulls/points.ts';
import { cluesOf, type View } from '../../../shared/games/bulls/rules.ts';
import { otherSeat, type Pair, type Seat } from '../../../shared/seat.ts';
import { isOwnDaily } from '../../kit/game/own-daily.ts';
import { sidesOf } from '../../kit/game/sides.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { formatDuration } from '../../kit/i18n/formats.ts';
import { useSiteUrl } from '../../kit/shell/use-site-url.ts';
import { CopyButton, ShareButton } from '../../kit/ui/copy-button.tsx';
import type { MatchProps } from '../../kit/game/screens.ts';
import { Code } from './clue.tsx';
import { bulls } from './listing.tsx';
import { describeCodes } from './options-form.tsx';
import { spoilerFreeResult } from './share.ts';
import { Story } from './story.tsx';
import { Sum } from './sum.tsx';
import { presetLabel } from '../../kit/game/preset-label.ts';

export const REASONS: Record<string, Message> = {
  solved: msg('The secret was cracked'),
  faster: msg('Both cracked it; less time on the clock wins'),
  both_solved: msg('Both cracked it in the same round'),
  exhausted: msg('The tries ran out'),
};

const VERDICTS: Record<Verdict, Message> = {
  very_good: msg('Very good!'),
  good: msg('Good!'),
  pass: msg('Pass'),
  come_on: msg('Come on!'),
};

function PointsMadeUp({ preset, tries, ms }: { preset: Preset; tries: number; ms: number }): JSX.Element {
  const { base, timeBonus, level, total } = winPoints(preset, tries, ms);
  const rows = [
    [t('Solved in {tries, plural, one {# try} other {# tries}}', { tries }), `${base}`],
    [t('Time bonus for {time}', { time: formatDuration(ms) }), `+ ${timeBonus}`],
    [t('Level'), `× ${level}`],
    [t('Points'), `${total}`],
  ];
  return <Sum rows={rows} />;
}

/** Each secret, turned over tile by tile. */
export function Secrets({
  view,
  names,
  options,
  you = null,
}: {
  view: View;
  names: Pair<string>;
  options: Options;
  you?: Seat | null;
}): JSX.Element {
  function caption(owner: Seat): string {
    if (view.secrets.length === 1) return t('The secret');
    return options.slippery
      ? t('Chased by {name}', { name: names[otherSeat(owner)] })
      : t('Set by {name}', { name: names[owner] });
  }
  // In the order of the seats: a slippery secret belongs to whoever chased it.
  const owners = sidesOf(you, view.secrets.length);
  if (options.slippery) owners.reverse();
  return (
    <dl class="bulls-secrets">
      {owners.map((owner, side) => (
        <div key={owner} class={`side-${side}`}>
          <dt>{caption(owner)}</dt>
          <dd>
            <Code code={view.secrets[owner] ?? ''} symbols={options.symbols} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Outcome({ match, names }: MatchProps<View, Options>): JSX.Element | null {
  const { state, result, preset, options, daily, coach, you, race } = match;
  const siteUrl = useSiteUrl() ?? document.baseURI;
  if (!state || !result || result.reason === 'aborted') return null;

  const soloWin = state.secrets.length === 1 && result.reason === 'solved';
  const tries = cluesOf(state, 0).length;
  const ms = result.ms ?? match.elapsedMs;
  const rules = preset ? presetLabel(bulls, preset) : describeCodes(options);
  const title = [t(bulls.name), daily ? `${t('Daily puzzle')} ${daily}` : rules, formatDuration(ms)];
  if (options.slippery && !preset) title.push(t('Slippery'));
  if (coach) title.push(t('with the coach'));
  // The link invites to the game: the match's own page would show the secrets.
  const link = new URL(daily ? 'daily' : `?game=${bulls.id}`, siteUrl).href;
  const shared = `${title.join(' · ')}\n\n${spoilerFreeResult(options, state, names)}\n\n${link}`;

  function points(): JSX.Element | null {
    if (!soloWin || daily) return null;
    if (race)
      return (
        <p class="centred">
          {t('Solved in {tries, plural, one {# try} other {# tries}}', { tries })} · {formatDuration(ms)}
        </p>
      );
    if (isPreset(preset) && !coach) return <PointsMadeUp preset={preset} tries={tries} ms={ms} />;
    return (
      <p class="muted small centred">
        {t(coach ? 'A coached match earns no points.' : 'Custom options earn no points.')}
      </p>
    );
  }

  return (
    <div class="stack">
      {state.secrets.length === 2 && result.reason === 'solved' && result.winner !== null && (
        <Story {...{ options, names, you }} view={state} winner={result.winner} />
      )}
      {/* A race reveals a missed secret itself, when the round ends. */}
      {(!race || soloWin) && <Secrets {...{ options, names, you }} view={state} />}
      {soloWin && !race && <p class="bulls-verdict">{t(VERDICTS[verdict(tries)])}</p>}
      {points()}
      {race !== 'live' && (
        <div class="row bulls-share">
          <CopyButton value={shared} label={t('Copy result')} primary={isOwnDaily(match)} />
          <ShareButton data={{ text: shared }} />
        </div>
      )}
    </div>
  );
}
