// The screens know only a link, so they run alike over a socket and in the offline file.
export type { Link } from "../host/client.ts";
export type {
  AccountStatus,
  Device,
  HostRequest,
  Invite,
  OnlineStatus,
  PageState,
  SeatingNews,
} from "../host/page-state.ts";
