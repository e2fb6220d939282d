import { WebSocket as WebSocketTransport, XHR } from 'socket.io-client';
import { takeHeadStart } from './head-start.ts';

/** Takes over the WebSocket that the page opened before this script came, and opens any later one itself. */
class EarlyTransport extends WebSocketTransport {
  override createSocket(...how: Parameters<WebSocketTransport['createSocket']>): unknown {
    const { socket, messages = [] } = takeHeadStart('connection') ?? {};
    if (!socket || socket.readyState > WebSocket.OPEN) return super.createSocket(...how);
    // socket.io starts to listen once this has returned.
    if (socket.readyState === WebSocket.OPEN)
      queueMicrotask(() => {
        socket.dispatchEvent(new Event('open'));
        for (const data of messages) socket.dispatchEvent(new MessageEvent('message', { data }));
      });
    return socket;
  }
}

export const EARLY_TRANSPORTS = [EarlyTransport, XHR];
