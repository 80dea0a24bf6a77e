// How Express is told of a deadline.
import type { Deadline, Framework } from '@stallguard/core/adapter';
import { adopt } from './layers.ts';
import { patternOf } from './routes.ts';
import { hideStack } from './stack.ts';
import type { Request } from './types.ts';

/** What the router changes as the error travels to its handler. */
const ROUTING = ['params', 'url', 'baseUrl', 'route', 'upgrade'];

export const express: Framework<Request & { deadline?: Deadline }> = {
  attach(req, deadline) {
    req.deadline = deadline;
    adopt(req.app);
  },
  route: (req) => patternOf(req),
  silence(req, late) {
    // A mounted app keeps `req.app`, and whatever it adds to requests, on a prototype that the error leaves behind.
    const ofApp = req.app ? Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(req))) : [];
    const keys = [...ROUTING, ...ofApp.filter(([, { get }]) => !get).map(([key]) => key)];
    const decoys = Object.fromEntries(keys.map((key) => [key, Reflect.get(req, key)]));
    const next = (error?: unknown): void => (error instanceof Error ? late.fail(error) : late.finish());
    late.mute(req, { decoys: { ...decoys, next } });
  },
  fail(req, error, next) {
    // Express's default handler would first drain the body from under the handler, and wait for its end. It spares
    // the body of an upgrade. Only error handlers see this value.
    if (!req.readableEnded) Object.assign(req, { upgrade: true });
    hideStack(error);
    next(error);
    return true;
  },
};
