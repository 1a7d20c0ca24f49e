// Who can reach the table: the QR code, the shared screen, and each device with its heroes.
import "../pages.css";
import { Monitor, QrCode as QrIcon, Wifi, WifiOff } from "lucide-preact";
import type { VNode } from "preact";
import type { Invite } from "../../link.ts";
import { host, pageState } from "../../session.ts";
import { Button, Chips, Fold } from "../../ui/controls.tsx";
import { confirmFirst, openDialog } from "../../ui/dialog.tsx";
import { DeviceList, devices, isAnyoneAsking, Requests } from "./devices.tsx";
import { DiscordButton } from "./discord.tsx";
import { HeroLinks, Online } from "./online.tsx";
import { QrCode } from "./qr-code.tsx";

const KEYS = [
  { key: "players", name: "the players' link", effect: "The old link stops working, and players scan the new code." },
  { key: "screen", name: "the shared screen's link", effect: "The shared screen goes dark until it is opened again." },
  { key: "gm", name: "your own link", effect: "Your other tabs and devices are shut out." },
] as const;

function Help({ addresses, address }: Invite): VNode {
  return (
    <Fold summary="Phones cannot connect?">
      {addresses.length > 1 && (
        <Chips
          label="Try another of this computer's addresses"
          options={addresses.map(({ host: id, label }) => ({ id, label: `${id} (${label})` }))}
          chosen={[address]}
          onPick={(picked) => host({ do: "choose-address", host: picked })}
        />
      )}
      <ul class="applies">
        <li>Put the phones on the same Wi-Fi as this computer, and turn off any VPN.</li>
        <li>If this computer's firewall asks about Node, allow it on private networks.</li>
        <li>
          Guest and café Wi-Fi often keeps devices apart. Start a hotspot on one phone, and join everything to that.
        </li>
        <li>If nothing works, play from this page. You can roll and answer for everyone.</li>
      </ul>
    </Fold>
  );
}

/** A proxy or a tunnel reaches the table even while phones may not join it directly. */
function isReachable({ open, joinUrl }: Invite): boolean {
  return open || new URL(joinUrl).hostname !== "127.0.0.1";
}

function Invitation(): VNode | null {
  const { invite, view } = pageState.value;
  if (!invite) return null;
  const { open, gmUrl, joinUrl, screenUrl } = invite;
  const reachable = isReachable(invite);
  const up = invite.online?.state === "up";
  // Once it has been asked for, it leads.
  const leads = (invite.online?.state ?? "off") !== "off";
  const online = <Online invite={invite} />;
  return (
    <div class="stack">
      {view && (
        <p class="centred">
          For <b>{view.name}</b>
        </p>
      )}
      {leads && online}
      {reachable ? (
        <>
          <QrCode url={joinUrl} label="The players' link" />
          <p class="centred">
            Point a phone's camera here, then tap a hero.
            <a class="link" href={joinUrl} target="_blank" rel="noreferrer">
              {joinUrl}
            </a>
          </p>
        </>
      ) : (
        <p>Players can roll and choose on their own phones, over this Wi-Fi. They need no app and no account.</p>
      )}
      {!open && (
        <Button
          kind={reachable || leads ? undefined : "primary"}
          icon={Wifi}
          onClick={() => host({ do: "allow-phones", open: true })}
        >
          Let phones join
        </Button>
      )}
      {!leads && online}
      <DeviceList />
      <a class="button" href={up ? `/screen${new URL(screenUrl).hash}` : screenUrl} target="_blank" rel="noreferrer">
        <Monitor /> Open the shared screen, for a TV
      </a>
      <DiscordButton />
      <div>
        {reachable && (
          <>
            {invite.addresses.length > 0 && <Help {...invite} />}
            {!up && (
              <Fold summary="A link for each player">
                <HeroLinks {...invite} />
              </Fold>
            )}
            <Fold summary="Run the game from your own phone">
              <p>
                {view && `This opens ${view.name}. `}Whoever scans it is the GM and sees every secret, so keep it from
                the players.
              </p>
              <QrCode url={gmUrl} label="The GM's link" />
            </Fold>
          </>
        )}
        <Fold summary="Shut someone out">
          {open && !pageState.value.account && (
            <Button onClick={() => host({ do: "allow-phones", open: false })}>Stop phones from connecting</Button>
          )}
          {KEYS.map(({ key, name, effect }) => (
            <Button
              key={key}
              onClick={() =>
                confirmFirst(`Replace ${name}?`, effect, "Replace it", () => host({ do: "replace-key", key }))
              }
            >
              Replace {name}
            </Button>
          ))}
        </Fold>
      </div>
    </div>
  );
}

/** Phones are shut out between evenings, and then those of last time cannot say that they are waiting. */
export function InviteButton({ invite }: { invite: Invite }): VNode {
  const asking = isAnyoneAsking();
  const shutOut = !isReachable(invite) && devices().some(({ online }) => !online);
  const dropped = invite.online?.state === "dropped" || invite.online?.state === "failed";
  const words = dropped ? "The tunnel is down" : shutOut ? "Phones are shut out" : "Invite";
  const open = (): void =>
    asking ? openDialog("A player is asking", <Requests />) : openDialog("Players and screens", <Invitation />);
  return (
    <Button
      kind={asking || dropped ? "primary" : undefined}
      icon={dropped && !asking ? WifiOff : QrIcon}
      onClick={open}
    >
      <span class="wide-only">{asking ? "A player is asking" : words}</span>
    </Button>
  );
}
