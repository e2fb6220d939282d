import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onCleanup } from './cleanup.ts';

/** A server on loopback that notes what is posted to it. `answer` gives a status and headers, or `null` to say nothing. */
export async function startReceiver() {
  const server = createServer(async (request, response) => {
    const post = { path: request.url, headers: request.headers, body: await buffer(request) };
    const [status, headers] = receiver.answer(post) ?? [];
    receiver.posts.push({ ...post, status });
    if (status) response.writeHead(status, headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanup(() => server.close().closeAllConnections());
  const receiver = {
    origin: `http://127.0.0.1:${server.address().port}`,
    posts: [],
    answer: (() => [201]) as (post) => [number, object?] | null,
  };
  return receiver;
}

/** What waits in one of a site's outboxes. */
export async function linesOf(site, kind: 'notifications' | 'announcements') {
  const lines = [];
  for await (const batch of site.app.store.scanRecords(kind))
    lines.push(...batch.map(({ value }) => JSON.parse(value.slice(value.indexOf(':') + 1))));
  return lines;
}
