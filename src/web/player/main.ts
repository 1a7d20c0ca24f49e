import { heroKeyIn } from "../../host/access/links.ts";
import { host } from "../session.ts";
import { socketLink } from "../socket-link.ts";
import { mountPlayer } from "./mount.tsx";

const key = heroKeyIn(location.hash);
mountPlayer(socketLink("player"), document.getElementById("app") as HTMLElement);
if (key) void host({ do: "return-to-hero", key });
