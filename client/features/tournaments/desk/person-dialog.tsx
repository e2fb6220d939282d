import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { StandingsRow } from '../../../../shared/protocol/tournaments.ts';
import { text, type Translations } from '../../../kit/i18n/catalogue.ts';
import { useText } from '../../../kit/i18n/use-text.ts';
import { Dialog } from '../../../kit/ui/dialog.tsx';
import { ignoreComposingEnter } from '../../../kit/ui/keys.ts';
import { RefusalNote } from '../refusal-note.tsx';
import { type TournamentProps } from '../use-tournament.ts';
import { useRequest } from '../../../kit/shell/use-request.ts';

const MESSAGES = {
  name: text('New name', '新名字', '新名字'),
  rename: text('Rename', '改名', '改名'),
  release: text('Free this name', '释放这个名字', '釋出這個名字'),
  releaseHint: text(
    'For a new device, or if someone took the wrong name. Whoever picks it next gets its results.',
    '用于换设备，或有人选错了名字。下一个选它的人会继承成绩。',
    '用於換裝置，或有人選錯了名字。下一個選它的人會繼承成績。',
  ),
  readmit: text('Let them back in', '允许回来', '允許回來'),
  readmitHint: text(
    'They enter the code again and pick this name, which keeps its results.',
    '对方重新输入加入码并选这个名字即可，成绩会保留。',
    '對方重新輸入加入碼並選這個名字即可，成績會保留。',
  ),
  remove: text('Remove', '移出比赛', '移出比賽'),
  removeHint: text(
    'They get no more matches, and their results stay. You can let them back in.',
    '不再为其配对，已有成绩保留。之后可以允许其回来。',
    '不再為其配對，已有成績保留。之後可以允許其回來。',
  ),
  close: text('Close', '关闭', '關閉'),
};

interface PersonDialogProps extends TournamentProps {
  row: StandingsRow;
  onClose: () => void;
}

export function PersonDialog({ tournament: { id, status }, row, onClose }: PersonDialogProps): JSX.Element {
  const t = useText();
  const heading = useId();
  const { send, error } = useRequest();
  const [name, setName] = useState(row.name);
  const { entrant } = row;
  const isRemoved = row.status === 'removed';
  const power = (
    request: 'tournament:release' | 'tournament:remove',
    label: Translations,
    hint: Translations,
  ): JSX.Element => (
    <div class="field">
      <button
        type="button"
        class={request === 'tournament:remove' ? 'button danger' : 'button'}
        onClick={() => send(request, { id, entrant }, onClose)}
      >
        {t(label)}
      </button>
      <p class="muted small">{t(hint)}</p>
    </div>
  );
  return (
    <Dialog labelledBy={heading} onClose={onClose}>
      <div class="stack">
        <h2 id={heading} translate={false}>
          <bdi>{row.name || t(MESSAGES.rename)}</bdi>
        </h2>
        <form
          class="field-and-button"
          onSubmit={(event) => {
            event.preventDefault();
            send('tournament:rename', { id, entrant, name }, onClose);
          }}
        >
          <div class="field">
            <label for={`${heading}-name`}>{t(MESSAGES.name)}</label>
            <input
              id={`${heading}-name`}
              class="input"
              dir="auto"
              autocomplete="off"
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
              onFocus={(event) => event.currentTarget.select()}
              onKeyDown={ignoreComposingEnter}
            />
          </div>
          <button class="button">{t(MESSAGES.rename)}</button>
        </form>
        <RefusalNote error={error} />
        {status !== 'over' &&
          isRemoved &&
          power('tournament:release', MESSAGES.readmit, MESSAGES.readmitHint)}
        {status !== 'over' && !isRemoved && (
          <>
            {row.status !== 'unclaimed' &&
              power('tournament:release', MESSAGES.release, MESSAGES.releaseHint)}
            {power('tournament:remove', MESSAGES.remove, MESSAGES.removeHint)}
          </>
        )}
        <button type="button" class="button quiet" onClick={onClose}>
          {t(MESSAGES.close)}
        </button>
      </div>
    </Dialog>
  );
}
