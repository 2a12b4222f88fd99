// A persistent outbox of commands that await their reply. They are stored before they are sent, so that
// neither going offline nor reloading lets a player try a move and then discard it. Each keeps its id, so the
// server applies a resend once.
import { batch, signal } from "@preact/signals";
import type { Connection } from "../api/connection";
import { newCommandId } from "../api/ids";
import { withStorage, type StorageSource } from "../browser/storage";
import type { Command, CommandId, RefusalCode } from "../generated/wire";

export type Sender = Pick<Connection, "send">;

export class PendingCommands<Item extends { id: CommandId }> {
  readonly items = signal<readonly Item[]>([]);

  constructor(
    private readonly sender: Sender,
    private readonly storage: StorageSource,
    /** Each item has its own key under this prefix, so that two tabs never overwrite each other's. */
    private readonly prefix: string,
    private readonly toCommand: (item: Item) => Command,
    private readonly onRefused: (item: Item, code: RefusalCode) => void,
  ) {}

  add(withId: (id: CommandId) => Item) {
    const item = withId(newCommandId());
    withStorage(this.storage, (storage) => storage.setItem(this.prefix + item.id, JSON.stringify(item)));
    void this.send(item);
  }

  /** Resends what an earlier page load or another tab has stored. */
  restore() {
    withStorage(this.storage, (storage) => {
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index);
        if (!key?.startsWith(this.prefix)) continue;
        const item = JSON.parse(storage.getItem(key) ?? "") as Item;
        if (!this.items.value.some(({ id }) => id === item.id)) void this.send(item);
      }
    });
  }

  private async send(item: Item) {
    this.items.value = [...this.items.value, item];
    const reply = await this.sender.send(this.toCommand(item), item.id);
    withStorage(this.storage, (storage) => storage.removeItem(this.prefix + item.id));
    batch(() => {
      this.items.value = this.items.value.filter((other) => other !== item);
      if (reply.type === "refused") this.onRefused(item, reply.code);
    });
  }
}
