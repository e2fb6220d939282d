import '../../kit/old-browsers.ts';
import { bot } from '../../../shared/games/gomoku/bot/bot.ts';
import { serveBot } from '../../kit/game/serve-bot.ts';

serveBot(bot);
