// What web/src/lib.rs and web/src/embedding/remote.rs export, once Trunk has built them.
import type { Settings } from "../types/api.js";
import type { NamedFile } from "./dropped-files.js";

export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;

export class View {
  constructor(root: Element, host: object, look: Look);
  setLook(look: Look): void;
  destroy(): void;
}

export interface Look {
  readOnly: boolean;
  panes: string | null;
}

export class Remote {
  wait(): void;
  show(files: NamedFile[]): void;
  fail(message: string): void;
  configure(settings: Settings): boolean;
  select(key: string | null): void;
  free(): void;
}
