import { mountFront } from "./front.tsx";

mountFront(document.getElementById("app") as HTMLElement);
