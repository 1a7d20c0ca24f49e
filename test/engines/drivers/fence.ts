import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream";

const NAME = "table.test";
const NO_PASSWORD = Buffer.from([5, 0]);
const [GRANTED, REFUSED] = [0, 2].map((status) => Buffer.from([5, status, 0, 1, 0, 0, 0, 0, 0, 0]));

function relay(browser: Socket, request: Buffer): unknown {
  if (request.subarray(5, -2).toString() !== NAME) return browser.end(REFUSED);
  const server = connect(request.readUInt16BE(request.length - 2), "127.0.0.1");
  server.once("connect", () => browser.write(GRANTED));
  return pipeline(browser, server, browser, () => {});
}

/**
 * A SOCKS 5 proxy that takes `table.test` to loopback and refuses all else. So a browser reaches nothing outside, and
 * its pages lack what they lack on plain http, as on a phone.
 */
export async function fence(): Promise<{ port: number; close(): unknown }> {
  const proxy = createServer((browser) => {
    browser.on("error", () => {});
    browser.once("data", () => browser.once("data", (request) => relay(browser, request)).write(NO_PASSWORD));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return { port: (proxy.address() as AddressInfo).port, close: () => proxy.close() };
}
