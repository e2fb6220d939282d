import { effect, signal, type ReadonlySignal } from '@preact/signals';
import { DEFAULT_SITE, type SiteSettings } from '../../../shared/protocol/site.ts';
import type { Client } from '../../sdk/client.ts';

/** The site's name, notice and access. They come with the page, so that nothing shifts, and then follow the admins. */
export function followSite(client: ReadonlySignal<Client>): ReadonlySignal<SiteSettings> {
  const meta = (name: string): string | undefined =>
    document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
  const site = signal<SiteSettings>({
    name: meta('application-name') ?? DEFAULT_SITE.name,
    notice: meta('notice') ?? '',
    access: meta('access') === 'members' ? 'members' : 'open',
  });
  effect(() => client.value.follow('site', {}, (seen) => seen.ok && (site.value = seen.value)));
  return site;
}
