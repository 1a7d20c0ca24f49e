import { useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Doorstep } from "../gm/welcome.tsx";
import { Button, Card, Fold, Form } from "../ui/controls.tsx";
import { ExactField } from "../ui/exact-field.tsx";

interface Answer {
  readonly needsCode?: boolean;
  readonly key?: string;
  readonly message?: string;
}

function askServer(body?: { code: string }): Promise<Answer> {
  return fetch("/start", body && { method: "POST", body: JSON.stringify(body) })
    .then((answer) => answer.json())
    .catch(() => ({ message: "The server did not answer. Check your connection, and try again." }));
}

/** The page loads again, and comes in as any link does. */
function openWith(key: string): void {
  history.replaceState(null, "", `/#key=${key}`);
  location.reload();
}

/** `trouble` says why a link was shut out. An operator's link may carry the code, as `/#code=…`. */
export function Start({ trouble }: { trouble?: string }): VNode {
  const code = useSignal(new URLSearchParams(location.hash.slice(1)).get("code") ?? "");
  const needsCode = useSignal(false);
  const refusal = useSignal<string | undefined>(undefined);
  const asking = useSignal(false);
  useEffect(() => void askServer().then((answer) => (needsCode.value = !!answer.needsCode)), []);
  const start = async (): Promise<void> => {
    asking.value = true;
    const { key, message } = await askServer({ code: code.value });
    if (key) return openWith(key);
    refusal.value = message;
    asking.value = false;
  };
  return (
    <Doorstep>
      {trouble && (
        <Card title="The door is shut">
          <p role="alert">{trouble}</p>
        </Card>
      )}
      <Card title="Run a table here">
        <p>
          Carousing, drinking and downtime for your heroes, on your screen and your players' phones. There is no
          account: you get a link, and your campaigns are behind it.
        </p>
        <Form onSubmit={start}>
          {needsCode.value && <ExactField label="Invitation code" typed={code} />}
          {refusal.value && <p role="alert">{refusal.value}</p>}
          <Button kind="primary" disabled={asking.value}>
            {trouble ? "Start afresh" : "Start"}
          </Button>
        </Form>
        <div>
          <Fold summary="Been here before?">
            <p>Open the link that you kept. If you saved it as a file, that is called "Small Hours link".</p>
            <p>Players need only the link or the code from their GM.</p>
          </Fold>
          <Fold summary="Who can see my campaigns?">
            <p>No other GM. Whoever runs this server can read and delete them. Nothing is deleted for its age.</p>
            <a class="button" href="/smallhours.html" download="smallhours.html">
              <Download /> Play offline instead
            </a>
          </Fold>
        </div>
      </Card>
    </Doorstep>
  );
}
