import { JOURNAL } from '../store.ts';
import { KEYS } from './keys.ts';

/**
 * A point in the store's history. Changes are numbered, but a store that went back uses the numbers again. So each
 * connection begins a new era before it does anything else, and records the number at which the last one ended.
 */
export type Mark = [era: string, change: number];

/**
 * Numbers each notification, so that a server can tell when it has missed one, and gives its mark. A refused PUBLISH
 * must not fail a script that has already written: Lua has no rollback.
 */
const NOTIFY = `
local function notify(site, channel, server, hints)
  local number = redis.call('HINCRBY', site, 'notified', 1)
  local era = redis.call('HGET', site, 'era') or ''
  redis.pcall('PUBLISH', channel, '[' .. number .. ',"' .. server .. '",[' .. table.concat(hints, ',') .. '],"' .. era .. '"]')
  return { era, number }
end`;

/** A match, a log or a record as one string: empty if there is none, or else a letter for its type and then its value. */
const VALUE_OF = `
local function valueOf(key)
  local found = redis.call('TYPE', key).ok
  if found == 'string' then return 's' .. redis.call('GET', key) end
  if found ~= 'hash' then return found == 'none' and '' or '?' end
  local match = redis.call('HMGET', key, 'revision', 'covered', 'snapshot')
  return 'h' .. (match[1] or '?') .. ' ' .. (match[2] or 0) .. ' ' .. (match[3] or '')
end`;

/** Whatever changes a match, a log or a record calls `save` first, for the exports that are running. See snapshot.ts. */
const SAVE = `${VALUE_OF}
local snapshots = {}
for _, saved in ipairs(redis.call('SMEMBERS', '${KEYS.snapshots}')) do
  if redis.call('EXISTS', saved) == 1 then snapshots[#snapshots + 1] = saved end
end
local function save(key)
  for _, saved in ipairs(snapshots) do
    if redis.call('HEXISTS', saved, key) == 0 then redis.call('HSET', saved, key, valueOf(key)) end
  end
end`;

/** A full Redis lets a script write once it has begun to, and removing is always allowed. */
const EVEN_IF_FULL = `
redis.call('DEL', '${KEYS.probe}')`;

/** A site that is in use always has a format. What is written without one would be in the way of an import. */
export const EMPTIED = 'ERR the store was emptied';

const NOW = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

/**
 * KEYS: site, timers, then every key that the commits name by its index.
 * ARGV: channel, server, the commits as JSON (see encode-commits.ts), then the long strings that they name by index.
 */
const commit = `${NOTIFY}${SAVE}
local function holds(c)
  for _, m in ipairs(c[1]) do
    if (redis.call('HGET', KEYS[m[1]], 'revision') or '') ~= m[2] then return false end
  end
  for _, e in ipairs(c[2]) do
    if e[2] and (redis.call('GET', KEYS[e[1]]) or '') ~= ARGV[e[2]] then return false end
  end
  return true
end

local function append(list, text)
  local last = redis.call('ZRANGE', list, -1, -1)[1] or '0'
  redis.call('ZADD', list, 0, string.format('%0${JOURNAL.digits}.0f ', last:match('%d+') + 1) .. text)
  redis.call('ZREMRANGEBYRANK', list, 0, -${JOURNAL.rowsKept + 1})
end

local function write(c)
  for _, m in ipairs(c[1]) do
    local log = KEYS[m[1] + 1]
    save(KEYS[m[1]])
    save(log)
    local size = m[4] ~= '' and redis.call('APPEND', log, m[4])
    if m[5] then
      size = size or redis.call('STRLEN', log)
      redis.call('HSET', KEYS[m[1]], 'revision', m[3], 'covered', size, 'snapshot', ARGV[m[5]])
    else
      redis.call('HSET', KEYS[m[1]], 'revision', m[3])
    end
  end
  for _, e in ipairs(c[2]) do
    if e[3] ~= 'keep' then save(KEYS[e[1]]) end
    if not e[3] then redis.call('DEL', KEYS[e[1]])
    elseif e[3] == 'keep' then
    elseif e[4] then redis.call('SET', KEYS[e[1]], ARGV[e[3]], 'PX', e[4])
    else redis.call('SET', KEYS[e[1]], ARGV[e[3]]) end
  end
  for _, command in ipairs(c[3]) do
    if command[1] == 'DEL' then save(KEYS[command[2]]) end
    if command[1] == 'journal' then append(KEYS[command[2]], command[3])
    else redis.call(command[1], KEYS[command[2]], unpack(command, 3)) end
  end
end

local results, hints, hasWritten = {}, {}, false
for i, c in ipairs(cjson.decode(ARGV[3])) do
  if holds(c) then
    write(c)
    hasWritten = true
    if c[4] ~= '' then hints[#hints + 1] = c[4] end
    results[i] = '1'
  else
    results[i] = '0'
  end
end
return { table.concat(results), hasWritten and notify(KEYS[1], ARGV[1], ARGV[2], hints) }`;

/** The same, for a server that has seen the site. */
const commitToSite = `
if redis.call('HEXISTS', KEYS[1], 'format') == 0 then return redis.error_reply('${EMPTIED}') end
${commit}`;

/** KEYS: a spare key. ARGV: some text, which counts towards Redis's memory while the script runs. */
const probe = `
redis.call('SET', KEYS[1], ARGV[1])
return redis.call('DEL', KEYS[1])`;

/** KEYS: site, servers. ARGV: server, gapMs, graceMs, format, 1 if this server has seen the site, graceLimitMs. */
const beat = `${NOW}
local site = redis.call('HMGET', KEYS[1], 'beatAt', 'downtime', 'notified', 'importUnfinished', 'format', 'furthest', 'era')
if site[4] then return redis.error_reply('ERR an import is under way') end
if site[5] and site[5] ~= ARGV[4] then return redis.error_reply('ERR the store now has format ' .. site[5]) end
if ARGV[5] == '1' and not site[5] then return redis.error_reply('${EMPTIED}') end
local since = now - (tonumber(site[1]) or now)
local downtime = tonumber(site[2]) or 0
local wasDown = site[1] and (since > tonumber(ARGV[2]) or redis.call('HLEN', KEYS[2]) == 0)
if wasDown then
  local last = site[1] - downtime
  local furthest = math.max(last, tonumber(site[6]) or last)
  local resumed = math.max(last - ARGV[3], furthest - ARGV[6])
  redis.call('HSET', KEYS[1], 'resumedAt', resumed + ARGV[3], 'furthest', furthest)
  downtime = now - resumed
elseif since < 0 then
  downtime = downtime + since
end
redis.call('HSET', KEYS[1], 'beatAt', now, 'downtime', downtime)
redis.call('HSETNX', KEYS[1], 'format', ARGV[4])
local isNew = redis.call('HSET', KEYS[2], ARGV[1], now - downtime)
return { now, downtime, isNew, { site[7] or '', tonumber(site[3]) or 0 }, redis.call('HGETALL', KEYS[2]) }`;

/**
 * Gives the number at which the new era begins, and the one at which the caller's ended, or -1 if this store never had it.
 * KEYS: site. ARGV: prefix of era keys, the new era, the last that the caller saw, how long an era's end is kept.
 */
const beginEra = `${EVEN_IF_FULL}
local site = redis.call('HMGET', KEYS[1], 'format', 'era', 'notified')
if not site[1] then return false end
local number = tonumber(site[3]) or 0
redis.call('SET', ARGV[1] .. (site[2] or ''), number, 'PX', ARGV[4])
redis.call('HSET', KEYS[1], 'era', ARGV[2])
return { number, tonumber(redis.call('GET', ARGV[1] .. ARGV[3])) or -1 }`;

/** KEYS: site, snapshots, the new snapshot. ARGV: its lease. */
const beginSnapshot = `${EVEN_IF_FULL}
for _, saved in ipairs(redis.call('SMEMBERS', KEYS[2])) do
  if redis.call('EXISTS', saved) == 0 then redis.call('SREM', KEYS[2], saved) end
end
redis.call('HSET', KEYS[3], '', '')
redis.call('PEXPIRE', KEYS[3], ARGV[1])
redis.call('SADD', KEYS[2], KEYS[3])
return redis.call('HMGET', KEYS[1], 'beatAt', 'downtime')`;

/** KEYS: a snapshot, then the keys to read in it. */
const readSnapshot = `${VALUE_OF}
if redis.call('EXISTS', KEYS[1]) == 0 then return false end
local values = {}
for i = 2, #KEYS do values[i - 1] = redis.call('HGET', KEYS[1], KEYS[i]) or valueOf(KEYS[i]) end
return values`;

/** KEYS: site. ARGV: match time. */
const setMatchTime = `${NOW}
redis.call('HSET', KEYS[1], 'beatAt', now, 'downtime', now - ARGV[1], 'furthest', ARGV[1])
return 1`;

/** KEYS: timers. ARGV: now, until, limit. */
const claimTimers = `
local ids = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])
for _, id in ipairs(ids) do redis.call('ZADD', KEYS[1], ARGV[2], id) end
return ids`;

/** KEYS: site, servers, left, this server's presence, online. ARGV: channel, server, now, forgetBefore, changes as JSON, hints. */
const setPresence = `${NOTIFY}
if redis.call('HEXISTS', KEYS[2], ARGV[2]) == 0 then return 0 end
for _, change in ipairs(cjson.decode(ARGV[5])) do
  local field, count = change[1], change[2]
  if count > 0 then
    local isNew = redis.call('HSET', KEYS[4], field, count) == 1
    if isNew and field:sub(1, 2) == 'p:' then redis.call('HINCRBY', KEYS[5], field, 1) end
  elseif redis.call('HDEL', KEYS[4], field) == 1 and field:sub(1, 2) == 'p:' then
    redis.call('ZADD', KEYS[3], ARGV[3], field)
    if redis.call('HINCRBY', KEYS[5], field, -1) < 1 then redis.call('HDEL', KEYS[5], field) end
  end
end
redis.call('ZREMRANGEBYSCORE', KEYS[3], '-inf', ARGV[4])
if ARGV[6] ~= '' then notify(KEYS[1], ARGV[1], ARGV[2], { ARGV[6] }) end
return 1`;

/**
 * KEYS: site, servers, left, the dead server's presence, online.
 * ARGV: channel, the dead server, the heartbeat it was last seen with ('' for any).
 */
const removeDeadServer = `${NOTIFY}
local last = redis.call('HGET', KEYS[2], ARGV[2])
if not last or (ARGV[3] ~= '' and last ~= ARGV[3]) then return 0 end
local hints = {}
for _, field in ipairs(redis.call('HKEYS', KEYS[4])) do
  local isPlayer = field:sub(1, 2) == 'p:'
  if isPlayer then
    redis.call('ZADD', KEYS[3], 'GT', last, field)
    if redis.call('HINCRBY', KEYS[5], field, -1) < 1 then redis.call('HDEL', KEYS[5], field) end
  end
  if field:sub(1, 2) ~= 'h:' then
    hints[#hints + 1] = cjson.encode({ kind = isPlayer and 'stranded' or 'spectators', id = field:sub(3) })
  end
end
redis.call('DEL', KEYS[4])
redis.call('HDEL', KEYS[2], ARGV[2])
if #hints > 0 then notify(KEYS[1], ARGV[1], '', hints) end
return 1`;

/**
 * KEYS: site, servers, left, each server's presence. ARGV: those servers' ids joined by commas, then the fields.
 * For `h:`, which marks a hidden player, it counts the servers that have the player in view.
 */
const getPresence = `
for _, server in ipairs(redis.call('HKEYS', KEYS[2])) do
  if not ARGV[1]:find(server, 1, true) then return false end
end
local resumedAt = tonumber(redis.call('HGET', KEYS[1], 'resumedAt')) or 0
local answers = {}
for i = 2, #ARGV do
  local count = 0
  for k = 4, #KEYS do count = count + (tonumber(redis.call('HGET', KEYS[k], ARGV[i])) or 0) end
  if ARGV[i]:sub(1, 2) == 'm:' then answers[i - 1] = count
  elseif ARGV[i]:sub(1, 2) == 'h:' then
    answers[i - 1] = -count
    for k = 4, #KEYS do answers[i - 1] = answers[i - 1] + redis.call('HEXISTS', KEYS[k], 'p:' .. ARGV[i]:sub(3)) end
  elseif count > 0 then answers[i - 1] = false
  else answers[i - 1] = math.max(resumedAt, tonumber(redis.call('ZSCORE', KEYS[3], ARGV[i])) or 0) end
end
return answers`;

/** KEYS: timers, then pairs of a key and where it is put aside. ARGV: the match's timer. */
const setAside = `${SAVE}
redis.call('ZREM', KEYS[1], ARGV[1])
for i = 2, #KEYS, 2 do
  save(KEYS[i])
  if redis.call('EXISTS', KEYS[i]) == 1 then redis.call('RENAME', KEYS[i], KEYS[i + 1]) end
end
return 1`;

/** KEYS: pairs of a match and its log. A key of the wrong type spoils only its own match. */
const readMatches = `
local function read(key, log)
  local match = redis.pcall('HMGET', key, 'revision', 'snapshot', 'covered')
  if match.err then return match.err end
  if not match[1] then return false end
  local tail = redis.pcall('GETRANGE', log, tonumber(match[3]) or 0, -1)
  return type(tail) == 'table' and tail.err or { match[1], match[2] or '', tail }
end
local matches = {}
for i = 1, #KEYS, 2 do matches[#matches + 1] = read(KEYS[i], KEYS[i + 1]) end
return matches`;

/**
 * Takes the store for this format, unless a server of an older one has just beaten. Format 2 checks it with
 * each heartbeat, and its dead servers are cleared away like any others. Format 1 checks it only
 * at start, so this also breaks its scripts: `importing` fails its heartbeat, without which it decides no
 * move, and a string in place of a sorted set fails its timers, new matches, new guests and tickets.
 * KEYS: site, servers, then those sorted sets. ARGV: format, how recent a live server's beat is, prefix of presence keys.
 */
const beginMigration = `${NOW}
local site = redis.call('HMGET', KEYS[1], 'format', 'beatAt', 'migrating')
local format = tonumber(site[1]) or 0
if format >= tonumber(ARGV[1]) then return site[3] and 'begun' or 'current' end
local servers = redis.call('HKEYS', KEYS[2])
if #servers > 0 and now - (tonumber(site[2]) or 0) < tonumber(ARGV[2]) then return 'older_servers' end
redis.call('HSET', KEYS[1], 'format', ARGV[1], 'importing', 'closed to format 1')
if format < 2 then
  for _, server in ipairs(servers) do redis.call('UNLINK', ARGV[3] .. server) end
  redis.call('DEL', KEYS[2])
end
for i = 3, #KEYS do
  redis.call('UNLINK', KEYS[i])
  redis.call('SET', KEYS[i], 'closed to format 1')
end
if format == 0 then return 'current' end
redis.call('HSET', KEYS[1], 'migrating', 1)
return 'begun'`;

export const SCRIPTS = {
  beginMigration,
  commit,
  commitToSite,
  probe,
  beat,
  beginEra,
  beginSnapshot,
  readSnapshot,
  setMatchTime,
  claimTimers,
  setPresence,
  removeDeadServer,
  getPresence,
  setAside,
  readMatches,
};

export interface ScriptAnswers {
  beginMigration: 'current' | 'older_servers' | 'begun';
  /** A digit for each commit, 1 if it was stored. */
  commit: [stored: string, mark: Mark | null];
  commitToSite: ScriptAnswers['commit'];
  probe: number;
  beat: [wallMs: number, downtimeMs: number, isNew: number, mark: Mark, servers: string[]];
  /** `null` for a store that is empty. */
  beginEra: [change: number, seenEraEndedAt: number] | null;
  beginSnapshot: [beatAt: string | null, downtime: string | null];
  /** `null` once the lease has run out. */
  readSnapshot: string[] | null;
  setMatchTime: number;
  claimTimers: string[];
  setPresence: number;
  removeDeadServer: number;
  /** `null` if a server has started that the caller does not know of. */
  getPresence: (number | null)[] | null;
  setAside: number;
  /** A string is the error that reading one gave. */
  readMatches: ([revision: string, snapshot: string, tail: string] | string | null)[];
}
