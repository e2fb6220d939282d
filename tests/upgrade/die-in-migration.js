// Preloaded into a server: kills it once it has encoded DIE_AFTER records or matches in the new format.
const { stringify } = JSON;
let left = Number(process.env.DIE_AFTER);

JSON.stringify = function (value, ...rest) {
  if ((value?.devices || value?.match?.origin) && --left < 0) process.kill(process.pid, 'SIGKILL');
  return stringify.call(this, value, ...rest);
};
