// Stands in for cloudflared. It carries what arrives on one loopback port to `--url`, and logs what its test tells it.
const { connect, createServer } = require("node:net");
const { createInterface } = require("node:readline");

const [control, edge] = process.env.STAND_IN_PORTS.split(",").map(Number);
const args = process.argv.slice(2);
const { port } = new URL(args[args.indexOf("--url") + 1]);
const carried = new Set();
let carrying = false;

// The real one outlasts these by half a minute.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
process.stderr.on("error", () => {});

function carry(outer) {
  if (!carrying) return outer.destroy();
  const inner = connect(port, "127.0.0.1");
  for (const socket of [outer, inner])
    socket.on("error", () => {}).on("close", () => outer.destroy() && inner.destroy());
  carried.add(outer);
  outer.pipe(inner).pipe(outer);
}

const test = connect(control, "127.0.0.1").on("close", () => process.exit());
const settings = Object.keys(process.env).filter((name) => name.startsWith("TUNNEL_"));
test.write(`${JSON.stringify({ args, settings, port: Number(port) })}\n`);
createInterface(test).on("line", (line) => {
  const order = JSON.parse(line);
  if (order.listen) createServer(carry).listen(edge, "127.0.0.1");
  carrying = order.carry ?? carrying;
  if (!carrying) for (const socket of carried) socket.destroy();
  process.stderr.write(order.log.map((text) => `${text}\n`).join(""), () => order.exit && process.exit(order.exit));
});
