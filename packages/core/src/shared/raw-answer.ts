import { writeSync } from 'node:fs';
import { type PlainResponse, toBytes } from './response.ts';
import type { RequestSlot } from './slots.ts';

export const isHead = (slot: RequestSlot): boolean => slot.label.startsWith('HEAD ');

/** Writes each request's response straight to its descriptor, in order. */
export function writeRaw(slots: RequestSlot[], responseOf: (slot: RequestSlot) => PlainResponse): void {
  const lastOn = new Map(slots.map((slot) => [slot.fd, slot]));
  for (const slot of slots) {
    try {
      writeSync(slot.fd, toBytes(responseOf(slot), isHead(slot), lastOn.get(slot.fd) !== slot));
    } catch {
      // The client has left.
    }
  }
}
