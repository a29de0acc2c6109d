// What web/src/embedding/ exports, once Trunk has built it.
import type { Settings } from "../types/api.js";
import type { NamedFile } from "./dropped-files.js";

export default function init(options: {
  module_or_path: BufferSource | Response;
}): Promise<unknown>;

export class View {
  constructor(root: Element);
  show(host: object, look: Look): void;
  empty(): void;
}

export interface Look {
  readOnly: boolean;
  panes: string | null;
}

export class Remote {
  wait(again: boolean): void;
  show(files: NamedFile[]): void;
  fail(message: string): void;
  configure(settings: Settings): boolean;
  edit(edits: object[]): boolean;
  select(key: string | null): void;
  free(): void;
}
