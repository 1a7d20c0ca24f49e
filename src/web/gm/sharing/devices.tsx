// The players' phones: who holds which hero, and who is asking for one.
import { Smartphone, Trash2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Device } from "../../link.ts";
import { heroOf, host, pageState } from "../../session.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialog } from "../../ui/dialog.tsx";

export function devices(): readonly Device[] {
  return pageState.value.devices ?? [];
}

export function isAnyoneAsking(): boolean {
  return devices().some(({ wants }) => wants.length > 0);
}

/** Half the table may have an iPhone, so each goes by its first hero, or else by the order of their coming. */
function nameOf({ id, label, heroes }: Device): string {
  const hero = heroOf(heroes[0]);
  if (hero) return `${hero.name}'s ${label}`;
  const alike = devices().filter((each) => each.label === label && !heroOf(each.heroes[0]));
  return alike.length > 1 ? `New ${label} ${alike.findIndex((each) => each.id === id) + 1}` : `A new ${label}`;
}

function Request({ device, hero }: { device: Device; hero: string }): VNode {
  const holder = devices().find(({ heroes }) => heroes.includes(hero));
  return (
    <div class="card">
      <p>
        {nameOf(device)} asks to play <b>{heroOf(hero)?.name}</b>.{" "}
        {holder && `${nameOf(holder)} is ${holder.online ? "still here" : "away"}.`}
      </p>
      <div class="choices">
        <Button kind="primary" onClick={() => host({ do: "give-hero", hero, device: device.id })}>
          Hand over
        </Button>
        <Button onClick={() => host({ do: "give-hero", hero, device: holder?.id })}>Refuse</Button>
      </div>
    </div>
  );
}

/** A dialog's body. It closes once every request is answered. */
export function Requests(): VNode {
  const asking = isAnyoneAsking();
  useLayoutEffect(() => {
    if (!asking) closeDialog();
  }, [asking]);
  return (
    <div class="stack">
      {devices().flatMap((device) =>
        device.wants.map((hero) => <Request key={`${device.id} ${hero}`} device={device} hero={hero} />),
      )}
    </div>
  );
}

function Seated({ device }: { device: Device }): VNode {
  const { id, heroes, online } = device;
  return (
    <li class="row">
      <span class={`phone ${online ? "online" : ""}`}>
        <Smartphone />
      </span>
      <div class="wrap grow">
        <p class="grow">
          {nameOf(device)} <span class="soft">{online ? "here" : "away"}</span>
        </p>
        {heroes.map((hero) => (
          <Button key={hero} label={`Free ${heroOf(hero)?.name}`} onClick={() => host({ do: "give-hero", hero })}>
            {heroOf(hero)?.name} <X />
          </Button>
        ))}
      </div>
      <Button
        kind="quiet"
        icon={Trash2}
        label={`Remove ${nameOf(device)}`}
        onClick={() => host({ do: "remove-device", device: id })}
      />
    </li>
  );
}

export function DeviceList(): VNode | null {
  if (devices().length === 0) return null;
  return (
    <ul class="ruled">
      {devices().map((device) => (
        <Seated key={device.id} device={device} />
      ))}
    </ul>
  );
}
