import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PairingView, TournamentView } from '../../../../shared/protocol/tournaments.ts';
import { msg, t } from '../../../kit/i18n/text.ts';
import { SelectField } from '../../../kit/ui/fields.tsx';
import { useApi } from '../../../kit/ui/use-api.ts';
import { useCalmVersion, type TournamentProps } from '../use-tournament.ts';
import { isInPlay, kindLabel, Side } from './pairing-list.tsx';

const LAST_ROUNDS = [msg('Final'), msg('Semi-finals'), msg('Quarter-finals')];

/** Six rounds begin with 32 pairings, which is as tall as a page can usefully be. A larger bracket is shown in parts. */
const MOST_ROUNDS = 6;

function Tie({ pairing }: { pairing: PairingView }): JSX.Element {
  const played = pairing.matches?.length ?? 0;
  const note = kindLabel(pairing) ?? (played > 1 ? t('{count} matches', { count: played }) : null);
  const content = (
    <>
      <Side pairing={pairing} seat={0} /> <Side pairing={pairing} seat={1} />{' '}
      {note !== null && <small class="muted">{note}</small>}
      {note === null && isInPlay(pairing) && <small class="muted">{t('Watch')}</small>}
    </>
  );
  return pairing.match === null ? (
    <div class="tie">{content}</div>
  ) : (
    <a class="tie" href={`m/${pairing.match}`}>
      {content}
    </a>
  );
}

interface ColumnProps extends TournamentProps {
  round: number;
  firstSlot: number;
  slots: number;
}

function Column({ tournament, round, firstSlot, slots }: ColumnProps): JSX.Element {
  const { id, rounds } = tournament;
  // Pairings are in the order of their slots, and only the first round is sure to have one in each.
  const offset = round === 1 ? firstSlot : 0;
  const input = { id, round: String(round), offset, limit: firstSlot + slots - offset };
  const answer = useApi('tournaments/:id/rounds/:round', round > tournament.round ? null : input, {
    on: useCalmVersion(tournament),
  });
  const pairings = answer?.ok ? answer.value.boards : [];
  const name = LAST_ROUNDS[(rounds ?? 1) - round];
  return (
    <div class="bracket-round">
      <h3>{name ? t(name) : t('Round {round}', { round })}</h3>
      <ol>
        {Array.from({ length: slots }, (_, index) => {
          const pairing = pairings.find(({ slot }) => slot === firstSlot + index);
          return <li key={index}>{pairing ? <Tie pairing={pairing} /> : <div class="tie vacant" />}</li>;
        })}
      </ol>
    </div>
  );
}

/** A section of the first rounds, from 0, or the rounds that end in the final. */
type Part = number | 'closing';

/** Until the closing rounds begin, the viewer's own section. */
function currentPart({ round, entry }: TournamentView, firstClosing: number): Part {
  return round >= firstClosing
    ? 'closing'
    : Math.floor((entry?.board?.slot ?? 0) / 2 ** (MOST_ROUNDS - round));
}

export function Bracket({ tournament }: TournamentProps): JSX.Element {
  const [chosen, choose] = useState<Part>();
  const rounds = tournament.rounds ?? 1;
  const shown = Math.min(rounds, MOST_ROUNDS);
  const firstClosing = rounds - shown + 1;
  const part = chosen ?? currentPart(tournament, firstClosing);
  const [first, section] = part === 'closing' ? [firstClosing, 0] : [1, part];
  // A phone shows one round at a time, which should be the one in play.
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const column = box.current?.children[tournament.round - first];
    if (column instanceof HTMLElement && tournament.status === 'running')
      box.current?.scrollTo(column.offsetLeft + column.offsetWidth - box.current.clientWidth, 0);
  }, [tournament.round, part]);
  const choices: { value: Part; label: string }[] = [
    ...Array.from({ length: 2 ** (rounds - shown) }, (_, value) => ({
      value,
      label: t('Section {section}, rounds 1–{rounds}', { section: value + 1, rounds: shown }),
    })),
    { value: 'closing', label: t('Round {round} to the final', { round: firstClosing }) },
  ];
  return (
    <>
      {firstClosing > 1 && (
        <SelectField label={t('Part of the bracket')} value={part} choices={choices} onChange={choose} />
      )}
      <div key={part} ref={box} class="scrolls bracket" tabIndex={0} role="group" aria-label={t('Bracket')}>
        {Array.from({ length: shown }, (_, index) => {
          const slots = 2 ** (shown - 1 - index);
          return (
            <Column
              key={index}
              {...{ tournament, slots }}
              round={first + index}
              firstSlot={section * slots}
            />
          );
        })}
      </div>
    </>
  );
}
