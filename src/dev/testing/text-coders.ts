// jsdom lacks these, and links and files need them. A test in jsdom imports this before anything else.
import { TextDecoder, TextEncoder } from 'node:util';

Object.assign(globalThis, { TextDecoder, TextEncoder });
