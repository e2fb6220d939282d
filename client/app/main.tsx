import '../kit/old-browsers.ts';
import '../kit/styles/tokens.css';
import '../kit/styles/base.css';
import '../kit/styles/button.css';
import '../kit/styles/controls.css';
import '../kit/styles/page.css';
import '../kit/styles/lists.css';
import '../kit/styles/figures.css';
import './app.css';
import { withWords } from '../kit/i18n/languages.ts';
import { startSite } from './start-site.tsx';

// The server says which, with the headers that let another page frame this one. The address must not decide it.
const embedded = document.querySelector<HTMLMetaElement>('meta[name="embed"]');
if (embedded)
  void withWords(import('./start-embed.tsx')).then(({ startEmbed }) => startEmbed(embedded.content));
else startSite();
