// `serve --tunnel`: what the terminal says of the tunnel.
import type { RunningServer } from "../../server/index.ts";
import type { OnlineNews } from "../../server/tunnel/news.ts";
import { heading, paint, paragraph } from "../print/terminal.ts";
import type { Session } from "../session.ts";

const CROSSING = "Cloudflare can read what crosses it. The address is new each time, so send these links each time.";

function linesOf({ online: { state, text, install, said }, joinUrl, heroes }: OnlineNews): string[] {
  if (state !== "up") {
    const more = [install && paint(undefined, `  ${install}`), said && paragraph(`cloudflared said: ${said}`, "dim")];
    const retry = install ? "" : ' "Try again" is in Invite.';
    const carryingOn = state === "failed" && paragraph(`The table still runs here.${retry}`, "dim");
    return [paragraph(text), ...more, carryingOn].filter((line) => typeof line === "string");
  }
  const links = [...heroes, { name: "Anyone else", url: joinUrl }];
  return [
    heading(text),
    paragraph(CROSSING, "dim"),
    ...links.map(({ name, url }) => paint(undefined, `  ${name}:  ${url}`)),
  ];
}

/** With `--json`, its one document waits until the tunnel is up or has failed, and sentences go to standard error. */
export function serveOnline(session: Session, server: RunningServer): Promise<void> {
  let announced = false;
  return server.playOnline((news) => {
    const { gmUrl, joinUrl, heroes, online } = news;
    if (!session.globals.json) return session.show(news, () => linesOf(news));
    if (online.state === "starting") return;
    if (announced || online.state !== "up") process.stderr.write(`${linesOf(news).join("\n")}\n`);
    if (!announced) session.show({ gmUrl, joinUrl, heroes, online }, () => []);
    announced = true;
  });
}
