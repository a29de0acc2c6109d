import type { Concept, Edit, Hierarchy, Input, Progress, Settings } from "./api.js";

export type ConceptName = Pick<Concept, "key" | "label">;

/** The `detail` of each event. All of them bubble. */
export interface TopicaryDetails {
  /** The element has been drawn. */
  "topicary-ready": null;
  "topicary-progress": Progress;
  /** A hierarchy is shown, with these numbers of documents and concepts. */
  "topicary-built": { documents: number; concepts: number };
  "topicary-select": {
    /** Null when the whole collection is selected again. */
    concept: ConceptName | null;
    /** From the top level down to the concept. */
    path: ConceptName[];
    /** The ids of its documents that pass the user's filters. */
    documents: string[];
  };
  "topicary-open": { id: string; title: string; url: string | null };
  /** The edits have changed, by the visitor or because documents were sorted. */
  "topicary-edits": { edits: Edit[] };
  "topicary-error": { message: string };
}

type TopicaryEventMap = { [Name in keyof TopicaryDetails]: CustomEvent<TopicaryDetails[Name]> };

/** `<topicary-view>`. Its documents come from the source that was set last. */
export class TopicaryView extends HTMLElement {
  documents: Iterable<Input> | null;
  /** A hierarchy that was built beforehand. Showing it loads no engine. */
  hierarchy: Hierarchy | null;
  /** The address of a file of documents, or of a hierarchy that was built beforehand. */
  src: string | null;
  /** Names elements of the host page, each of which is a document. */
  selector: string | null;

  /** The corrections and categories, as in an edits file. Store them to keep the visitor's work. */
  edits: Edit[];

  /** Reading gives all the present settings. Writing changes those that are named. */
  settings: Settings;
  method: Settings["method"] | null;
  linking: Settings["linking"] | null;
  query: string | null;
  /** `off` builds from words alone, and fetches no model. */
  meaning: "on" | "off" | null;

  /** Some of `header`, `menus`, `graph` and `documents`, with spaces between. */
  panes: string | null;
  theme: "light" | "dark" | null;
  /** The visitor can browse and search, but cannot change the documents or the hierarchy. */
  readOnly: boolean;

  /** Selects the concept with this key, or with null the whole collection. */
  select(key: string | null): void;
  /** Takes the documents from their source again. What the visitor has added or edited stays. */
  reload(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "topicary-view": TopicaryView;
  }
  interface GlobalEventHandlersEventMap extends TopicaryEventMap {}
}
