import type { ErrorCode } from '../../../shared/protocol/errors.ts';
import { text, type Translations } from './catalogue.ts';

/** What to say for each error code, where a screen has nothing more exact. */
export const ERRORS: Record<ErrorCode, Translations> = {
  bad_request: text(
    'The server did not understand that. Check the settings.',
    '服务器无法理解这个请求，请检查设置。',
    '伺服器無法理解這個請求，請檢查設定。',
  ),
  invalid_code: text(
    'That code does not fit this match’s rules.',
    '这组数字不符合本局规则。',
    '這組數字不符合本局規則。',
  ),
  illegal_move: text('That move is not allowed.', '不能这样走。', '不能這樣走。'),
  wrong_turn: text('It is not your move.', '还没轮到你。', '還沒輪到你。'),
  not_found: text(
    'Nothing was found. Check the link or code.',
    '没有找到，请检查链接或邀请码。',
    '找不到，請檢查連結或邀請碼。',
  ),
  not_seated: text(
    'You are watching this match, not playing it.',
    '你正在观战，不是本局玩家。',
    '你正在觀戰，不是本局玩家。',
  ),
  seat_taken: text('Someone else has taken the seat.', '座位已经有人了。', '座位已經有人了。'),
  match_over: text('This match is over.', '对局已结束。', '對局已結束。'),
  invalid_name: text(
    'A name has 1 to 24 visible characters.',
    '名字须为 1 至 24 个可见字符。',
    '名字須為 1 至 24 個可見字元。',
  ),
  banned: text(
    'This player has been removed from the server.',
    '该玩家已被服务器移除。',
    '該玩家已被伺服器移除。',
  ),
  forbidden: text('You are not allowed to do that.', '你没有权限这样做。', '你沒有權限這樣做。'),
  unknown_token: text(
    'The server no longer knows this player.',
    '服务器已没有这位玩家的记录。',
    '伺服器已沒有這位玩家的紀錄。',
  ),
  too_early: text('It is too early for that.', '现在还不能这样做。', '現在還不能這樣做。'),
  rate_limited: text(
    'That is too many at once. Wait a moment, or finish a match first.',
    '操作太频繁，请稍等片刻，或先结束一些对局。',
    '操作太頻繁，請稍等片刻，或先結束一些對局。',
  ),
  unavailable: text(
    'The server cannot be reached just now. Try again shortly.',
    '暂时连不上服务器，请稍后再试。',
    '暫時連不上伺服器，請稍後再試。',
  ),
  internal: text('Something went wrong on the server.', '服务器出错了。', '伺服器發生錯誤。'),
};
