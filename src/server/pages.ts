// The pages and their files. They hold no data, so they need no key.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { type Context, Hono } from "hono";
import { getMimeType } from "hono/utils/mime";

const GUEST_PAGES = { "/play": "player.html", "/screen": "screen.html" };

interface Loaded {
  readonly changed: number;
  readonly plain: Uint8Array<ArrayBuffer>;
  readonly zipped: Promise<Uint8Array<ArrayBuffer>>;
}

/** `dist` is the folder of the build, and `front` the page at its root. */
export function pages(dist: string, front: string = "gm.html"): Hono {
  const loaded = new Map<string, Loaded>();

  async function send(context: Context, path: string, headers: Record<string, string>): Promise<Response> {
    const file = join(dist, path);
    if (!existsSync(file)) return context.notFound();
    const changed = statSync(file).mtimeMs;
    let found = loaded.get(file);
    if (found?.changed !== changed) {
      const plain = readFileSync(file);
      found = { changed, plain, zipped: promisify(gzip)(plain, { level: 9 }) };
      loaded.set(file, found);
    }
    const zipped = /\bgzip\b/.test(context.req.header("accept-encoding") ?? "");
    return context.body(zipped ? await found.zipped : found.plain, 200, {
      "Content-Type": getMimeType(file) ?? "application/octet-stream",
      "Cache-Control": "no-cache",
      Vary: "Accept-Encoding",
      ...(zipped && { "Content-Encoding": "gzip" }),
      ...headers,
    });
  }

  const app = new Hono();
  for (const [path, file] of Object.entries({ "/": front, ...GUEST_PAGES }))
    app.get(path, (context) => send(context, `web/${file}`, {}));
  app.get("/assets/:file{[\\w-][\\w.-]*}", (context) =>
    send(context, `web/assets/${context.req.param("file")}`, { "Cache-Control": "max-age=31536000, immutable" }),
  );
  app.get("/smallhours.html", (context) =>
    send(context, "smallhours.html", { "Content-Disposition": 'attachment; filename="smallhours.html"' }),
  );
  return app;
}
