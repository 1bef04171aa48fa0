import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { GridrouteError } from '../index.js';

const LOOPBACK = '127.0.0.1';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** What is served, by path. It is all read beforehand, so no request ever reaches the file system. */
type Site = ReadonlyMap<string, Uint8Array | string>;

function readSite(folder: string, map: string | undefined): Site {
  const site = new Map<string, Uint8Array | string>();
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isFile()) site.set(`/${entry.name}`, readFileSync(join(folder, entry.name)));
  }
  return map === undefined ? site : site.set('/map.json', map);
}

function respond(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const send = (status: number, body: Uint8Array | string, headers: Record<string, string> = {}): void => {
    response.writeHead(status, {
      'Content-Type': 'text/plain; charset=utf-8',
      'Content-Length': Buffer.byteLength(body),
      'Cache-Control': 'no-store',
      'Cross-Origin-Resource-Policy': 'same-origin',
      'X-Content-Type-Options': 'nosniff',
      ...headers,
    });
    response.end(body);
  };
  const { url = '', method, headers } = request;
  const path = url.split('?')[0].replace(/^\/$/, '/index.html');
  const body = site.get(path);
  // A page of another site could point its own name at this address and read the map. Any port will do, for tunnels.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? '')) send(403, 'Unknown host\n');
  else if (method !== 'GET' && method !== 'HEAD') send(405, 'Method not allowed\n', { Allow: 'GET, HEAD' });
  else if (url === '/' && site.has('/map.json')) send(302, '', { Location: '/?map' });
  else if (body === undefined) send(404, 'Not found\n');
  else send(200, body, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' });
}

/** Serves the files of a folder, and the text of map.json, on loopback. Port 0 takes a free one. Returns the URL. */
export async function serve(folder: string, map: string | undefined, port: number): Promise<string> {
  const site = readSite(folder, map);
  const server = createServer((request, response) => respond(site, request, response));
  await new Promise<void>((resolve, reject) => {
    server.once('error', ({ code }: NodeJS.ErrnoException) => {
      const cause = code === 'EADDRINUSE' ? 'it is in use' : code;
      reject(new GridrouteError('BAD_ARGUMENT', `cannot listen on port ${port}: ${cause}; choose another --port`));
    });
    server.listen(port, LOOPBACK, resolve);
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${map === undefined ? '' : '?map'}`;
}
