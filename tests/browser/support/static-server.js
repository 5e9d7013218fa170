// The plainest host of static files, which doesn't know WebAssembly's MIME type.

/** @import { AddressInfo } from "node:net" */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/**
 * @typedef {object} StaticServer
 * @property {string} origin
 * @property {string[]} requests The path of each, in order.
 * @property {Map<string, string>} impostors A page of HTML to send in place of a path, once.
 * @property {() => void} close
 */

/**
 * @param {Record<string, string>} folders The folder under each path. It may be changed later.
 * @returns {Promise<StaticServer>}
 */
export async function serveFolders(folders) {
  /** @type {string[]} */
  const requests = [];
  /** @type {Map<string, string>} */
  const impostors = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const [prefix, folder] = Object.entries(folders).find(([it]) => path.startsWith(it)) ?? [];
    const file = folder && join(folder, path.slice(prefix?.length) || "index.html");
    requests.push(path);
    const impostor = impostors.get(path);
    impostors.delete(path);
    const body = impostor ?? (file && (await readFile(file).catch(() => null)));
    if (!file || !body) return response.writeHead(404).end();
    const type = TYPES[impostor ? ".html" : extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}`,
    requests,
    impostors,
    close: () => server.close().closeAllConnections(),
  };
}
