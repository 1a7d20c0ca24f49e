// `smallhours/client`: a page's end of a line to a hub. It holds none of the rules.
export { type Client, type ClientOptions, createClient } from "../host/client.ts";
export type { Device, HostRequest, PageState, SeatingNews } from "../host/page-state.ts";
export type { Hello, Receiver, Transport } from "../host/protocol.ts";
