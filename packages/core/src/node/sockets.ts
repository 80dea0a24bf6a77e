// Where Node gives an outgoing socket its async context.
import { ClientRequest } from 'node:http';
import { Socket } from 'node:net';

type Method = (this: never, ...args: never[]) => unknown;

/** Runs each opening of an outgoing socket inside `around`. Its events keep that context for as long as it lives. */
export function aroundConnect(around: (open: () => unknown) => unknown): void {
  const net: { connect: Method } = Socket.prototype;
  const { connect } = net;
  net.connect = function (...args) {
    return around(() => connect.apply(this, args));
  };
  if (!process.versions.openssl) return;
  // A TLS socket makes its handles before it connects, and may wrap a socket that already has.
  const tls = process.getBuiltinModule('node:tls').TLSSocket.prototype as { _wrapHandle?: Method };
  const wrapHandle = tls._wrapHandle;
  if (!wrapHandle) return;
  tls._wrapHandle = function (this: { _tlsOptions?: { isServer?: boolean } }, ...args) {
    const wrap = (): unknown => wrapHandle.apply(this as never, args);
    return this._tlsOptions?.isServer ? wrap() : around(wrap);
  };
}

/** Calls `listener` when an `http.request` is given its socket, which happens in the context of its caller. */
export function onClientRequest(listener: (request: ClientRequest) => void): void {
  const { onSocket } = ClientRequest.prototype;
  ClientRequest.prototype.onSocket = function (...args) {
    listener(this);
    onSocket.apply(this, args);
  };
}
