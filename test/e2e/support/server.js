import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

// No charset and no CORS headers, like the plainest static host.
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Serves a folder on loopback. `routes` adds files by path: each is content, or a request handler. */
export async function serve(folder = 'dist/site') {
  const routes = new Map([['/favicon.ico', '']]);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const route = routes.get(pathname);
    if (typeof route === 'function') return route(request, response);
    const body = route ?? (await readFile(join(folder, pathname)).catch(() => undefined));
    response.writeHead(body === undefined ? 404 : 200, {
      'content-type': TYPES[extname(pathname)] ?? 'text/plain',
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    routes,
    /** Adds a page, and gives its address. */
    add(page) {
      const path = `/page-${routes.size}.html`;
      routes.set(path, page);
      return origin + path;
    },
    close: () => (server.closeAllConnections(), server.close()),
  };
}
