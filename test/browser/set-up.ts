// What both browsers need: their program, and a plain static host that serves the built playground from a sub-path.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, extname, join } from 'node:path';

const FOLDER = '/some/folder/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

export function findBrowser(variable: string, names: string[]) {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`These tests need ${names[0]} on PATH, or its path in ${variable}`);
  return found;
}

export async function servePlayground() {
  const files = new Map<string, string | Buffer>(
    readdirSync('dist/playground').map((name) => [name, readFileSync(join('dist/playground', name))]),
  );
  const server = createServer((request, response) => {
    const [path] = request.url.split('?');
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || 'index.html' : '';
    response.writeHead(files.has(name) ? 200 : 404, { 'content-type': TYPES[extname(name)] ?? 'text/plain' });
    response.end(files.get(name));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { server, files, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}` };
}
