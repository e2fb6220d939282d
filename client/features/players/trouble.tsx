import type { JSX } from 'preact';
import { text, type Translations } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { useShell } from '../../kit/shell/context.ts';
import type { Trouble as Kind } from '../../kit/shell/session.ts';

const DISMISS = text('OK', '知道了', '知道了');

const TROUBLES: Record<Kind, Translations> = {
  forgotten: text(
    'The server no longer knows your old player, so you are playing as a new guest. If it gets its data back, so will you.',
    '服务器已没有你原来的玩家记录，现在你是一位新访客。如果服务器恢复了数据，你会自动回到原来的玩家。',
    '伺服器已沒有你原來的玩家紀錄，現在你是一位新訪客。如果伺服器恢復了資料，你會自動回到原來的玩家。',
  ),
  signed_out: text(
    'This device was signed out of your player, so you are playing as a new guest.',
    '这台设备已退出你原来的玩家，现在你是一位新访客。',
    '這台裝置已登出你原來的玩家，現在你是一位新訪客。',
  ),
  recovered: text(
    'Your player was moved to another device by a recovery link from an admin, so you are playing as a new guest. If you did not ask for that, tell the admin.',
    '你的玩家已通过管理员生成的恢复链接转到另一台设备，现在你是一位新访客。如果不是你申请的，请联系管理员。',
    '你的玩家已透過管理員產生的復原連結轉到另一台裝置，現在你是一位新訪客。如果不是你申請的，請聯絡管理員。',
  ),
  deleted: text(
    'Your player has been deleted, so you are playing as a new guest.',
    '你原来的玩家已被删除，现在你是一位新访客。',
    '你原來的玩家已被刪除，現在你是一位新訪客。',
  ),
  banned: text(
    'The host has banned this player from the server.',
    '该玩家已被服务器管理员封禁。',
    '該玩家已被伺服器管理員停權。',
  ),
  crowded: text(
    'Too many new players have come from your network. This page will try again in a few minutes.',
    '你所在的网络新玩家太多，本页会在几分钟后自动重试。',
    '你所在的網路新玩家太多，本頁會在幾分鐘後自動重試。',
  ),
  tabs: text(
    'Too many tabs are connected, as you or from your network. Close some, and this page will connect.',
    '你或你所在的网络打开的页面太多。关闭一些后，本页会自动连接。',
    '你或你所在的網路開啟的頁面太多。關閉一些後，本頁會自動連線。',
  ),
  unsaved: text(
    'This browser saves nothing. You can play, but reloading may make you a new guest.',
    '这个浏览器无法保存数据。你仍然可以玩，但刷新后可能会变成新访客。',
    '這個瀏覽器無法儲存資料。你仍然可以玩，但重新整理後可能會變成新訪客。',
  ),
};

/** Why this tab is not the player that it was, or cannot play. */
export function Trouble({ trouble }: { trouble: Kind }): JSX.Element {
  const t = useText();
  const { session } = useShell();
  return (
    <div class="notice warning trouble" role="alert">
      <p>
        {t(TROUBLES[trouble])} {trouble === 'signed_out' && <a href="recover">{t(WORDS.recover)}</a>}
      </p>
      {!['banned', 'crowded', 'tabs'].includes(trouble) && (
        <button type="button" class="button" onClick={() => (session.trouble.value = null)}>
          {t(DISMISS)}
        </button>
      )}
    </div>
  );
}
