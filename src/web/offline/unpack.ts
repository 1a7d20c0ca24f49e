// The offline file carries the app deflated, which halves its size. This unpacks it and runs it.
import { inflateSync, strFromU8, strToU8 } from "fflate";

const packed = atob(document.getElementById("packed")?.textContent ?? "");
const script = document.createElement("script");
script.type = "module";
script.textContent = strFromU8(inflateSync(strToU8(packed, true)));
document.body.append(script);
