import { Origins, Server } from 'boardgame.io/dist/cjs/server.js';
import { game } from './boardgame-game.js';

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
// Its own `run` takes no host, and would listen on every interface.
server.app.listen({ port: Number(process.env.PORT), host: '127.0.0.1', backlog: 4096 }, () =>
  console.log('ready'),
);
