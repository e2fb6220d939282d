import type { WarningCode } from '../../../shared/protocol/health.ts';
import { text, type Translations } from '../../i18n/catalogue.ts';

/** A headline for each of a server's warnings. The server's own message, in English, has the details. */
export const WARNINGS: Record<WarningCode, Translations> = {
  store_unavailable: text('The store is unavailable', '存储不可用', '儲存區無法使用'),
  store_new: text('The store is new and empty', '存储是新建的空库', '儲存區是新建的空庫'),
  store_emptied: text('The store was emptied', '存储已被清空', '儲存區已被清空'),
  store_copied: text(
    'The store may be an incomplete copy',
    '存储可能是不完整的副本',
    '儲存區可能是不完整的副本',
  ),
  setting_misread: text('A setting may not mean what was meant', '某项设置可能有误', '某項設定可能有誤'),
  redis_not_durable: text('Redis may lose data', 'Redis 可能丢失数据', 'Redis 可能遺失資料'),
  redis_evicts: text(
    'Redis may throw data away when full',
    'Redis 内存满时可能丢弃数据',
    'Redis 記憶體滿時可能丟棄資料',
  ),
  redis_unchecked: text(
    'Redis’s settings could not be checked',
    '无法检查 Redis 的设置',
    '無法檢查 Redis 的設定',
  ),
  redis_nearly_full: text('Redis is nearly full', 'Redis 内存快满了', 'Redis 記憶體快滿了'),
  subscription_lost: text(
    'News between servers was interrupted',
    '服务器之间的通知曾中断',
    '伺服器之間的通知曾中斷',
  ),
  worker_failed: text('A worker thread failed', '工作线程出错', '工作執行緒發生錯誤'),
  clock_jumped: text('The server’s date jumped', '服务器的日期发生跳变', '伺服器的日期發生跳動'),
  origin_refused: text(
    'A page from another address was refused',
    '已拒绝来自其他网址的页面',
    '已拒絕來自其他網址的頁面',
  ),
  proxy_untrusted: text('A proxy is not set as trusted', '代理未被设为可信', '代理伺服器未被設為可信'),
  log_dropped: text('Log lines were dropped', '部分日志被丢弃', '部分日誌被丟棄'),
};
