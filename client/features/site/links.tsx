import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';

interface Link {
  shows: unknown;
  href: string;
  Icon: LucideIcon;
  label: string;
}

/** The cells of a `.link-grid`. */
export function Links({ links }: { links: readonly Link[] }): JSX.Element {
  return (
    <>
      {links
        .filter(({ shows }) => shows)
        .map(({ href, Icon, label }) => (
          <a key={href} class="button quiet start" href={href}>
            <Icon />
            {label}
          </a>
        ))}
    </>
  );
}
