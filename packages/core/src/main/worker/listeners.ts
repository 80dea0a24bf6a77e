// The worker's side of `listen()`: the primary binds the port, and the server gets a stand-in for its handle.
import { Server as HttpServer } from 'node:http';
import type { Http2Session } from 'node:http2';
import type { AddressInfo, Server, Socket } from 'node:net';
import type { Listened, StandIn } from '../../node/cluster.ts';
import type { Handle } from '../../node/http.ts';
import { Word } from '../../shared/ledger.ts';
import type { Command, ListenQuery } from '../../shared/protocol.ts';
import { checkpoint } from '../checkpoint.ts';
import { tellPrimary } from '../primary-link.ts';
import { ledger } from '../state.ts';
import { borrow, reportClosed, takeClosed } from './connections.ts';

interface Listener {
  server: Server;
  done: Listened;
  standIn?: StandIn;
}

const listeners = new Map<string, Listener>();

/** Every server that has listened, and its HTTP/2 sessions. Their connections can outlive a `close()`. */
export const servers: Set<Server> = new Set();
export const sessions: Set<Http2Session> = new Set();

let accepted: Socket | undefined;

function watchServer(server: Server): void {
  servers.add(server);
  server.prependListener('connection', (socket) => {
    accepted ??= socket;
  });
  server.on('session', (session: Http2Session) => {
    sessions.add(session.once('close', () => sessions.delete(session)));
  });
}

export function listen(server: Server, options: ListenQuery['options'], done: Listened): void {
  // Two servers on port 0 are told apart by the order of their calls.
  const address = [options.host, options.port, options.path, options.fd].join();
  let index = 0;
  while (listeners.has(`${address}#${index}`)) index++;
  const key = `${address}#${index}`;
  listeners.set(key, { server, done });
  if (!servers.has(server)) watchServer(server);
  process.channel?.ref();
  tellPrimary({ type: 'listen', key, options, isHttp: server instanceof HttpServer });
}

/** With no server left, the worker may exit by itself, as the app would alone. */
function forget(key: string): void {
  listeners.delete(key);
  if (listeners.size === 0) process.channel?.unref();
}

export function onListening(key: string, errno: number, address: AddressInfo | undefined): void {
  const listener = listeners.get(key);
  if (!listener) return;
  if (errno !== 0) {
    forget(key);
    listener.done(errno, null);
    return;
  }
  const standIn: StandIn = {
    listen: () => 0,
    ref: () => {},
    unref: () => {},
    close: () => {
      if (listeners.get(key) !== listener) return;
      forget(key);
      tellPrimary({ type: 'unlisten', key });
    },
  };
  // Node takes a handle without this method for a pipe's.
  if (address) standIn.getsockname = (out) => Object.assign(out, address) && 0;
  listener.standIn = standIn;
  listener.done(0, standIn);
}

export function adopt(
  { key, ticket, epoch, moved }: Command & { type: 'connection' },
  handle: Handle | undefined,
): void {
  ledger.store(Word.arrived, ticket);
  checkpoint();
  const { server, standIn } = listeners.get(key) ?? {};
  // After a snapshot, the primary may have given this connection to another worker.
  const isWanted = standIn?.onconnection && epoch === ledger.load(Word.epoch);
  const outcome = !handle ? 'no-descriptor' : isWanted ? 'taken' : 'declined';
  tellPrimary({ type: 'receipt', ticket, outcome, closed: takeClosed() });
  if (!handle || !isWanted) return handle?.close();

  accepted = undefined;
  try {
    standIn.onconnection?.(0, handle);
  } finally {
    // The server may have dropped it, by `maxConnections` or in a listener.
    const socket = accepted as Socket | undefined;
    if (socket && !socket.destroyed) borrow(socket, handle, ticket, server as HttpServer, moved);
    else reportClosed(ticket);
    accepted = undefined;
  }
}
