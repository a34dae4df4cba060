// Bytes as the text of a link: VERSION.LENGTH.DATA, where DATA is zlib in URL-safe base64.
// VERSION says how to read the bytes.
// LENGTH counts DATA's characters, which reveals a link that is cut off. Zlib's checksum reveals
// any other damage.
import { fromBase64any, toBase64url } from '@exodus/bytes/base64.js';
import { zlibSync } from 'fflate/browser';

/**
 * How many bytes are inflated at a time. A slice grows a thousandfold at most, so inflating stops
 * within a megabyte of the limit.
 */
const SLICE_BYTES = 1024;

export type LinkFault = 'damaged' | 'cut-off' | 'oversized' | 'newer';

export class BadLink extends Error {
  constructor(
    readonly fault: LinkFault,
    message: string,
  ) {
    super(message);
  }
}

export function toLinkText(bytes: Uint8Array, version = 1): string {
  const data = toBase64url(zlibSync(bytes));
  return `${version}.${data.length}.${data}`;
}

/** Gives the bytes in a link, or throws `BadLink`. It ignores line breaks, and any text after the link. */
export async function fromLinkText(
  text: string,
  maxBytes: number,
  newest = 1,
): Promise<Uint8Array> {
  if (text.length > 2 * maxBytes) throw oversized(maxBytes);
  const data = dataOf(unbroken(text), newest);
  try {
    return await inflate(fromBase64any(data), maxBytes);
  } catch (error) {
    throw error instanceof BadLink ? error : damaged();
  }
}

/** Gives the version that a link's text starts with, or NaN if there is none. */
export function versionOf(text: string): number {
  return Number(/^(\d{1,4})\./.exec(unbroken(text))?.[1]);
}

function unbroken(text: string): string {
  return text.replace(/\s|%20|%0[AD]/gi, '');
}

function dataOf(text: string, newest: number): string {
  const version = versionOf(text);
  if (version > newest) {
    const message = `The link is from a newer Gridchomp: it is version ${version}, and this one reads version ${newest}.`;
    throw new BadLink('newer', message);
  }
  if (/^(\d+\.?\d*)?$/.test(text.slice(0, 16))) throw cutOff('nearly all of it is');
  const head = /^\d+\.(\d{1,9})\./.exec(text);
  if (!head || !(version >= 1)) throw damaged();
  const length = Number(head[1]);
  const data = text.slice(head[0].length, head[0].length + length);
  const missing = length - data.length;
  if (missing === 0) return data;
  throw cutOff(missing === 1 ? 'its last character is' : `its last ${missing} characters are`);
}

/** This uses the platform's stream, because fflate doesn't check the checksum. */
async function inflate(bytes: Uint8Array, maxBytes: number): Promise<Uint8Array> {
  let fed = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      if (fed >= bytes.length) controller.close();
      else controller.enqueue(bytes.slice(fed, (fed += SLICE_BYTES)));
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    size += read.value.length;
    if (size <= maxBytes) continue;
    await reader.cancel();
    throw oversized(maxBytes);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function cutOff(what: string): BadLink {
  return new BadLink('cut-off', `The link is cut off: ${what} missing. Copy the whole link.`);
}

function damaged(): BadLink {
  return new BadLink('damaged', 'The link is damaged: some of its characters have changed.');
}

function oversized(maxBytes: number): BadLink {
  const message = `The link is too large: it holds more than the limit of ${maxBytes / 2 ** 20} MB.`;
  return new BadLink('oversized', message);
}
