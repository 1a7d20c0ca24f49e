import { type FirstCommit, nameTaken, type Shelf, type Store } from "../campaign/index.ts";
import { unknownName } from "../kernel/index.ts";
import { IndexedDbStore, put } from "./indexeddb-store.ts";
import { Vault } from "./indexeddb-vault.ts";

const CURRENT = "current";

/** The campaigns in one of the browser's databases. Any number of tabs may have them open. */
export class IndexedDbShelf implements Shelf {
  readonly #vault: Vault;

  constructor(database: string = "smallhours") {
    this.#vault = new Vault(database);
  }

  names(): Promise<string[]> {
    return this.#vault.read((db) => db.getAllKeys("heads"));
  }

  create(first: FirstCommit): Promise<void> {
    const { name } = first.head;
    return this.#vault.write(async (writing) => {
      if (await writing.objectStore("heads").count(name)) throw nameTaken(name);
      put(writing, name, first);
      for (const [key, value] of Object.entries(first.notes ?? {}))
        await writing.objectStore("notes").put(value, [name, key]);
    });
  }

  async open(name: string): Promise<Store> {
    const names = await this.names();
    if (names.includes(name)) return new IndexedDbStore(this.#vault, name);
    throw unknownName("campaign", name, names);
  }

  current(): Promise<string | undefined> {
    return this.#vault.read((db) => db.get("shelf", CURRENT));
  }

  use(name: string): Promise<void> {
    return this.#vault.write((writing) => writing.objectStore("shelf").put(name, CURRENT));
  }
}
