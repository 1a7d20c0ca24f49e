import { FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/controls.tsx";

/** By default, it refuses a file that is too large to import. */
export async function textOf(file: File, largest?: number): Promise<string> {
  const { decodeText, FILE_LIMITS } = await import("../../../formats/file-text.ts");
  const limit = largest ?? FILE_LIMITS.size;
  if (file.size > limit) throw new Error(`That file is over the limit of ${limit / 1e6} MB.`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

interface Props {
  readonly multiple?: boolean;
  onPick(files: readonly File[]): unknown;
  readonly children: string;
}

/** Any file can be picked, since phones hide those whose ending they do not know. */
export function FileButton({ multiple, onPick, children }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    onPick([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <>
      <input ref={input} type="file" hidden multiple={multiple} onChange={pick} />
      <Button icon={FolderOpen} onClick={() => input.current?.click()}>
        {children}
      </Button>
    </>
  );
}
