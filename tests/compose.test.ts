import { readFileSync } from 'node:fs';
import yaml from 'js-yaml';
import { readConfig, SETTING_NAMES } from '../server/core/base/config.ts';
import { siteAddresses } from '../server/core/http/addresses.ts';

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const { services } = yaml.load(read('compose.yaml'));
const servers = Object.keys(services).filter((name) => services[name].build);

/** Where a setting must go: for most, to the variable of the same name. */
function placeOf(setting: string, { environment, volumes, ports, profiles }) {
  const published = (profiles ? services.proxy.ports : ports).join();
  const places = {
    HOST: published,
    DATA_DIR: volumes.join(),
    BACKUP_DIR: volumes.join(),
    ...(profiles && { PORT: published }),
  };
  return places[setting] ?? environment[setting] ?? '';
}

test.each(servers)('compose.yaml passes every setting on to the service %s', (name) => {
  const forgotten = SETTING_NAMES.filter(
    (setting) => !new RegExp(`\\$\\{${setting}\\b`).test(placeOf(setting, services[name])),
  );
  expect(forgotten).toEqual([]);
});

test.each(servers)('the service %s keeps backups in a named volume that its user owns', (name) => {
  const { environment, volumes } = services[name];
  expect(volumes).toContain(`\${BACKUP_DIR:-backups}:${environment.BACKUP_DIR}`);
  expect(yaml.load(read('compose.yaml')).volumes).toHaveProperty('backups');
  expect(/chown node:node (.*)/.exec(read('Dockerfile'))[1].split(' ')).toContain(environment.BACKUP_DIR);
});

test('the shipped Redis flushes before it answers', () => {
  expect(services.redis.command).toContain('--appendonly yes --appendfsync always');
});

test('in the image, a link never has the container’s own address', () => {
  const variables = /^ENV (.*)/m.exec(read('Dockerfile'))[1].split(' ');
  const config = readConfig(Object.fromEntries(variables.map((variable) => variable.split('='))));
  const eth0 = [{ address: '172.18.0.3', mac: '6e:11:22:33:44:55', family: 'IPv4', internal: false }];
  expect(siteAddresses(config, { eth0 }, 'http://localhost:3000')).toMatchObject({
    url: 'http://localhost:3000/',
    others: [],
  });
});
