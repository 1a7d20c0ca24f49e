import "./pages.css";
import type { VNode } from "preact";
import type { SettingView, SystemGuide } from "../../campaign/index.ts";
import type { Ruling } from "../../kernel/index.ts";
import { host, pageState, run, useGuide, view } from "../session.ts";
import { Dock } from "../ui/acting/dock.tsx";
import { Card, Chips, Fold } from "../ui/controls.tsx";
import { Field } from "../ui/fields.tsx";
import { ThemeSwitch } from "../ui/theme.tsx";
import { useAnswer } from "../ui/use-answer.ts";

function RulingNote({ ruling: { kind, topic, text } }: { ruling: Ruling }): VNode {
  return (
    <p class="ruling">
      <b>
        {kind === "ruling" ? "Ruling" : "Ours"}: {topic}.
      </b>{" "}
      {text}
    </p>
  );
}

function Setting({ setting }: { setting: SettingView }): VNode {
  const { name: key, ruling } = setting;
  const value = view.value.gm?.settings[key];
  // Where the text is an option's id, such as a table's, people know it only by the option's name.
  const named =
    setting.kind === "text" && setting.options.some(({ id, label }) => id === setting.value && id !== label);
  return (
    <li class="stack tight">
      <Field
        field={named ? { ...setting, kind: "choice" } : setting}
        value={value}
        whenDone
        onChange={(to) => run("set", { key, value: String(to) })}
      />
      {ruling && <RulingNote ruling={ruling} />}
    </li>
  );
}

function SystemSettings({ system: { name, settings, rulings } }: { system: SystemGuide }): VNode {
  const others = rulings.filter(({ topic }) => !settings.some(({ ruling }) => ruling?.topic === topic));
  return (
    <Card title={name}>
      {settings.length > 0 && (
        <ul class="ruled">
          {settings.map((setting) => (
            <Setting key={setting.name} setting={setting} />
          ))}
        </ul>
      )}
      {others.length > 0 && (
        <Fold summary={settings.length > 0 ? "Other rulings" : "Rulings"}>
          {others.map((ruling) => (
            <RulingNote key={ruling.topic} ruling={ruling} />
          ))}
        </Fold>
      )}
    </Card>
  );
}

function Credits(): VNode {
  return (
    <Card title="Credits">
      <p>The mechanics come from these house rules. The wording, the Rulings and any mistakes are ours.</p>
      <ul class="applies">
        {useAnswer("credits", {}).reply?.map((credit) => (
          <li key={credit}>{credit}</li>
        ))}
      </ul>
    </Card>
  );
}

export function SettingsPage(): VNode {
  const { realDice } = pageState.value;
  const systems = useGuide().filter(({ settings, rulings }) => settings.length + rulings.length > 0);
  return (
    <>
      <h1 class="page-title">Settings</h1>
      <Card title="This table">
        <ThemeSwitch />
        <Chips
          label="Who rolls real dice?"
          options={[
            { id: "gm", label: "The GM" },
            ...view.value.characters.map(({ id, name }) => ({ id, label: name })),
          ]}
          chosen={realDice}
          onPick={(who) => host({ do: "real-dice", who: [who], on: !realDice.includes(who) })}
        />
      </Card>
      {systems.map((system) => (
        <SystemSettings key={system.id} system={system} />
      ))}
      <Credits />
      <Dock />
    </>
  );
}
