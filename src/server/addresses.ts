import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { quote, Refusal } from "../dice/index.ts";
import type { KeySet } from "../host/access/keys.ts";
import type { Invite } from "../host/page-state.ts";

export type Links = Pick<Invite, "gmUrl" | "joinUrl" | "screenUrl">;

export type Address = Invite["addresses"][number];

/** The first that matches an adapter's name says what it is. Phones are likeliest to be on the lowest rank. */
const ADAPTERS = [
  { names: /^(docker|br-|veth|virbr|vmnet|vbox|bridge|lxc|lxd|cni)|virtual|vmware|wsl/i, label: "Virtual", rank: 5 },
  { names: /^(utun|tun|tap|wg|tailscale|zt|ppp)|vpn/i, label: "VPN", rank: 4 },
  { names: /^wl|wi-?fi|wireless/i, label: "Wi-Fi", rank: 1 },
  { names: /^(eth|en)/i, label: "Network", rank: 2 },
];

/** This machine's addresses, likeliest first. */
export function lanAddresses(adapters: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces()): Address[] {
  return Object.entries(adapters)
    .flatMap(([name, infos = []]) => {
      const { label, rank } = ADAPTERS.find(({ names }) => names.test(name)) ?? { label: "Network", rank: 3 };
      return infos
        .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
        .map(({ address }) => ({ host: address, label: `${label} (${name})`, rank }));
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ host, label }) => ({ host, label }));
}

/** The GM's link names the campaign, since the key opens them all. */
export function linksAt(origin: string, { gm, player, screen }: KeySet, campaign: string | undefined): Links {
  const query = campaign === undefined ? "" : `?campaign=${encodeURIComponent(campaign)}`;
  return {
    gmUrl: `${origin}/${query}#key=${gm}`,
    joinUrl: `${origin}/play#key=${player}`,
    screenUrl: `${origin}/screen#key=${screen}`,
  };
}

/** Another name for the server. `origin` is set where a proxy gives it a scheme and port of its own. */
export interface OtherName {
  readonly hostname: string;
  readonly origin?: string;
}

/** Reads `table.local`, `table.local:8080` or `https://table.example.org`. */
export function readOtherName(typed: string): OtherName {
  const url = URL.parse(typed.includes("://") ? typed : `http://${typed}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new Refusal(
      "bad-input",
      `${quote(typed)} is not a host name. Give one such as table.local or https://table.example.org, with no path.`,
    );
  }
  return { hostname: url.hostname, origin: /:(\/\/|\d+\/?$)/.test(typed) ? url.origin : undefined };
}
