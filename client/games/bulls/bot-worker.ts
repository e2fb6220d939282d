import '../../kit/old-browsers.ts';
import { createBot } from '../../../shared/games/bulls/bot.ts';
import { serveBot } from '../../kit/game/serve-bot.ts';

serveBot(createBot());
