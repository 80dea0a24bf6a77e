import type { Channel } from 'node:diagnostics_channel';

type Subscriber = (message: unknown, name: string | symbol) => unknown;

/** As `channel.publish`, which turns a subscriber's throw into an uncaught exception and so ends the process. */
export function publish(channel: Channel, message: unknown, onError: (error: unknown) => void): void {
  const subscribers = (channel as { _subscribers?: Subscriber[] })._subscribers;
  if (!Array.isArray(subscribers)) return channel.publish(message);
  for (const subscriber of [...subscribers]) {
    try {
      Promise.resolve(subscriber(message, channel.name)).catch(onError);
    } catch (error) {
      onError(error);
    }
  }
}
