import type { WarningCode } from '../../../shared/protocol/health.ts';
import { text, type Translations } from '../../kit/i18n/catalogue.ts';

/** What each of a server's warnings means, and what to do. The server's own message adds paths and figures. */
export const WARNINGS: Record<WarningCode, { headline: Translations; advice: Translations }> = {
  store_unavailable: {
    headline: text('The store is unavailable', '存储不可用', '儲存區無法使用'),
    advice: text(
      'Play has stopped, and clocks stand still. Check that Redis is running and has room, or that the disk has.',
      '对局已暂停，棋钟不走。请检查 Redis 是否在运行、内存是否够用，或磁盘是否已满。',
      '對局已暫停，棋鐘不走。請檢查 Redis 是否在運作、記憶體是否夠用，或磁碟是否已滿。',
    ),
  },
  store_new: {
    headline: text('The store is new and empty', '存储是新建的空库', '儲存區是新建的空庫'),
    advice: text(
      'That is right for a new site. If you expected players and matches, check DATA_DIR and REDIS_URL.',
      '新站点本来如此。如果应当已有玩家和对局，请检查 DATA_DIR 和 REDIS_URL。',
      '新網站本來如此。如果應該已有玩家和對局，請檢查 DATA_DIR 和 REDIS_URL。',
    ),
  },
  store_emptied: {
    headline: text('The store was emptied', '存储已被清空', '儲存區已被清空'),
    advice: text(
      'The site goes on with what Redis holds now. Check that this is what you expect.',
      '站点正使用 Redis 现有的数据继续运行。请确认数据是否正确。',
      '網站正使用 Redis 現有的資料繼續運作。請確認資料是否正確。',
    ),
  },
  store_copied: {
    headline: text('A copy was kept from before the upgrade', '已保留升级前的副本', '已保留升級前的副本'),
    advice: text(
      'It is in the data folder. Delete it once all is well.',
      '副本在数据文件夹里。确认一切正常后即可删除。',
      '副本在資料夾裡。確認一切正常後即可刪除。',
    ),
  },
  redis_not_durable: {
    headline: text('Redis may lose data', 'Redis 可能丢失数据', 'Redis 可能遺失資料'),
    advice: text(
      'A restart of Redis can lose moves. Set “appendonly yes” in Redis.',
      'Redis 重启时可能丢失已下的棋。请在 Redis 中设置“appendonly yes”。',
      'Redis 重新啟動時可能遺失已下的棋。請在 Redis 中設定「appendonly yes」。',
    ),
  },
  redis_evicts: {
    headline: text(
      'Redis may throw data away when full',
      'Redis 内存满时可能丢弃数据',
      'Redis 記憶體滿時可能丟棄資料',
    ),
    advice: text(
      'Set “maxmemory-policy noeviction” in Redis.',
      '请在 Redis 中设置“maxmemory-policy noeviction”。',
      '請在 Redis 中設定「maxmemory-policy noeviction」。',
    ),
  },
  redis_unchecked: {
    headline: text('Redis’s settings could not be checked', '无法检查 Redis 的设置', '無法檢查 Redis 的設定'),
    advice: text(
      'Check for yourself that it has “appendonly yes” and “maxmemory-policy noeviction”.',
      '请自行确认已设置“appendonly yes”和“maxmemory-policy noeviction”。',
      '請自行確認已設定「appendonly yes」和「maxmemory-policy noeviction」。',
    ),
  },
  redis_nearly_full: {
    headline: text('Redis is nearly full', 'Redis 内存快满了', 'Redis 記憶體快滿了'),
    advice: text(
      'Play stops when it is full. Raise its maxmemory, or lower KEEP_MATCHES_DAYS.',
      '内存用完后对局会暂停。请调高 maxmemory，或调低 KEEP_MATCHES_DAYS。',
      '記憶體用完後對局會暫停。請調高 maxmemory，或調低 KEEP_MATCHES_DAYS。',
    ),
  },
  subscription_lost: {
    headline: text('News between servers is interrupted', '服务器之间的通知中断', '伺服器之間的通知中斷'),
    advice: text(
      'Players see some moves late. If this stays, let Redis allow PUBLISH and SUBSCRIBE on duelhall:*.',
      '玩家看到的部分落子会有延迟。如果一直如此，请让 Redis 允许对 duelhall:* 执行 PUBLISH 和 SUBSCRIBE。',
      '玩家看到的部分落子會有延遲。如果一直如此，請讓 Redis 允許對 duelhall:* 執行 PUBLISH 和 SUBSCRIBE。',
    ),
  },
  worker_failed: {
    headline: text('A worker thread failed', '工作线程出错', '工作執行緒發生錯誤'),
    advice: text(
      'It was replaced, so a bot or a pairing was only late. If this goes on, install duelhall again.',
      '线程已被替换，机器人或配对只是稍有延迟。如果反复出现，请重新安装 duelhall。',
      '執行緒已被替換，機器人或配對只是稍有延遲。如果反覆出現，請重新安裝 duelhall。',
    ),
  },
  clock_jumped: {
    headline: text('The server’s date jumped', '服务器的日期发生跳变', '伺服器的日期發生跳動'),
    advice: text(
      'Check its clock: old matches are kept for one more day. After a long break there is nothing to do.',
      '请检查服务器的时钟：过期的对局会多保留一天。如果只是停机了很久，则无需处理。',
      '請檢查伺服器的時鐘：過期的對局會多保留一天。如果只是停機了很久，則無需處理。',
    ),
  },
  origin_refused: {
    headline: text(
      'A page from another address was refused',
      '已拒绝来自其他网址的页面',
      '已拒絕來自其他網址的頁面',
    ),
    advice: text(
      'If it was this site behind a proxy, set PUBLIC_URL. If it is another page of yours, add it to ALLOWED_ORIGINS.',
      '如果是代理后面的本站，请设置 PUBLIC_URL。如果是你的其他页面，请把它加入 ALLOWED_ORIGINS。',
      '如果是代理伺服器後面的本站，請設定 PUBLIC_URL。如果是你的其他頁面，請把它加入 ALLOWED_ORIGINS。',
    ),
  },
  proxy_untrusted: {
    headline: text('A proxy is not set as trusted', '代理未被设为可信', '代理伺服器未被設為可信'),
    advice: text(
      'All players share the limits of one address. Set TRUST_PROXY to the number of proxies.',
      '所有玩家正共用同一个地址的限额。请把 TRUST_PROXY 设为代理的层数。',
      '所有玩家正共用同一個位址的限額。請把 TRUST_PROXY 設為代理伺服器的層數。',
    ),
  },
  log_dropped: {
    headline: text('Log lines were dropped', '部分日志被丢弃', '部分日誌被丟棄'),
    advice: text(
      'Play goes on. Check whatever reads the server’s standard output.',
      '对局不受影响。请检查读取服务器标准输出的程序。',
      '對局不受影響。請檢查讀取伺服器標準輸出的程式。',
    ),
  },
};
