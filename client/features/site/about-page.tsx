import type { JSX } from 'preact';
import { GAMES } from '../../games/registry.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { useTitle } from '../../kit/shell/context.ts';

const TOPICS: readonly [heading: Message, body: Message][] = [
  [
    msg('Do I need an account?'),
    msg(
      'No. This browser remembers your player. Tap your name at the top to rename, to move to another device, or to switch player on a shared computer.',
    ),
  ],
  [
    msg('What if my connection drops?'),
    msg(
      'Your seat and every move are kept. Your clock runs on, and if it is your move and you stay away for 45 seconds, your opponent may claim the win. When the server is down, nobody’s clock runs.',
    ),
  ],
  [
    msg('Can I install it, or play offline?'),
    msg(
      'Yes, if the site’s address starts with https. Choose “Install” or “Add to Home Screen” in your browser’s menu. Installed or not, after one visit you can practise against a bot and play on one device with no network.',
    ),
  ],
  [
    msg('Which matches are rated?'),
    msg(
      'Duels between two people on a preset with its own clock, up to ten a day for the same pair. Ratings follow Glicko-2 and start at 1500. Matches with bots are never rated.',
    ),
  ],
  [
    msg('Who can watch?'),
    msg(
      'Anyone with a match’s address. Spectators see only what both players already know. Only the invitation link gives a seat.',
    ),
  ],
  [
    msg('About duelhall'),
    msg(
      'duelhall is free software under the MIT licence, run by this site’s host. It keeps your name, matches and ratings, loads nothing from other sites, and has no tracking. Its translations were written by a language model.',
    ),
  ],
];

export function AboutPage(): JSX.Element {
  useTitle(t('Help and about'));
  return (
    <article class="card medium stack">
      <h1>{t('Help and about')}</h1>
      <h2>{t('How to play')}</h2>
      <div class="row fill">
        {GAMES.filter(({ hasNoHelp }) => !hasNoHelp).map((game) => (
          <a key={game.id} class="button outline" href={`help/${game.id}`}>
            {t(game.name)}
          </a>
        ))}
      </div>
      {TOPICS.map(([heading, body]) => (
        <section key={heading.text}>
          <h2>{t(heading)}</h2>
          <p class="muted">{t(body)}</p>
        </section>
      ))}
    </article>
  );
}
