import type { JSX } from 'preact';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import type { Trouble as AnyKind } from '../../kit/shell/session.ts';

/** Someone who is outside gets a whole page. */
type Kind = Exclude<AnyKind, 'outside'>;

const TROUBLES: Record<Kind, Message> = {
  forgotten: msg(
    'The server no longer knows your old player, so you are playing as a new guest. If it gets its data back, so will you.',
  ),
  signed_out: msg('This device was signed out of your player, so you are playing as a new guest.'),
  recovered: msg(
    'Your player was moved to another device by a recovery link from an admin, so you are playing as a new guest. If you did not ask for that, tell the admin.',
  ),
  deleted: msg('Your player has been deleted, so you are playing as a new guest.'),
  banned: msg('The host has banned this player from the server.'),
  crowded: msg(
    'Too many new players have come from your network. This page will try again by itself, within the hour.',
  ),
  tabs: msg(
    'Too many tabs are connected, as you or from your network. Close some, and this page will connect.',
  ),
  unsaved: msg('This browser saves nothing. You can play, but reloading may make you a new guest.'),
};

/** Why this tab is not the player that it was, or cannot play. */
export function Trouble({ trouble }: { trouble: Kind }): JSX.Element {
  const { session } = useShell();
  return (
    <div class="notice warning trouble" role="alert">
      <p>
        {t(TROUBLES[trouble])}{' '}
        {trouble === 'signed_out' && <a href="recover">{t('I already have a player')}</a>}
      </p>
      {!['banned', 'crowded', 'tabs'].includes(trouble) && (
        <button type="button" class="button" onClick={() => (session.trouble.value = null)}>
          {t('OK')}
        </button>
      )}
    </div>
  );
}
