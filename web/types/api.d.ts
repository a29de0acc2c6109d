/** One document. Any other key is kept as metadata, to filter and compare by. */
export interface DocumentRecord {
  id?: string | number;
  title?: string;
  text?: string;
  date?: string;
  /** Shown as a link if it is http or https. */
  url?: string;
  [field: string]: unknown;
}

/** A record, the text of one document, or a file in any format that Topicary reads. */
export type Input = DocumentRecord | string | Blob;

export interface Settings {
  /** How concepts are found. The default is `overview`. */
  method?: "overview" | "terms" | "themes";
  /** How the `themes` method links its concepts. The default is `counts`. */
  linking?: "words" | "counts" | "em";
  /** `paper` applies Sanderson & Lawrie's published rules alone. */
  preset?: "standard" | "paper";
  /** If not empty, only the documents that best match it are used. */
  query?: string;
  /** How many of a query's results are used. The default is 500. */
  topDocuments?: number;
  /** From -2 (broadest) to 2 (finest). The default is 0. */
  detail?: number;
  /** The percentage of a child's documents that must mention its parent. The default is 80. */
  strictness?: number;
  /** How many terms are selected. By default it follows the collection's size. */
  maxTerms?: number;
  /** Words and phrases that never become concepts. */
  stopWords?: string[];
  /** Words and phrases that become concepts if any document has them. */
  requiredTerms?: string[];
  /** An ISO 639-1 code that overrides the language detected for each document. */
  language?: string;
  /** `false` builds from words alone, and fetches no model. The default is `true`. */
  meaning?: boolean;
  /** Adds a `translation` to each concept in another language for which a near one is found. */
  namesIn?: "en";
}

export interface Progress {
  stage:
    | "reading"
    | "words"
    | "terms"
    | "model"
    | "meaning"
    | "grouping"
    | "naming"
    | "sorting"
    | "linking";
  /** How much of this stage is done, from 0 to 100. */
  percent: number;
}

export interface BuildOptions extends Settings {
  /** Stops the build at once. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Hears of each file that was not read in full, and of a model that could not be had. The default is `console.warn`. */
  onWarning?(message: string): void;
  /** What the result tells of each document. The default is `ids`. */
  include?: "ids" | "titles" | "text";
  /** Corrections to apply, as in the command's `--edits` file. */
  edits?: Edit[];
  /** Categories of your own: their names, or a list, table, vocabulary or project as text or a file. */
  sortInto?: (string | Category)[] | string | Blob;
  /** A field or column that is partly filled in, to learn the categories from. */
  learnFrom?: string;
  /** Makes the themes categories, which the result's `edits` then hold. */
  keepCategories?: boolean;
}

/** One entry of an edits file. */
export type Edit = { edit: string; [detail: string]: unknown };

/** A category to sort into. */
export interface Category {
  label: string;
  /** The labels of earlier categories. */
  parents?: string[];
  definition?: string;
  examples?: string[];
  /** A search whose matches belong in it. */
  rule?: string;
}

/** Where a document is. */
export interface Place {
  id: string;
  /** The main one first. There are none if it fits nothing. */
  categories: Pick<Concept, "key" | "label">[];
  by: "grouping" | "sorting" | "rule" | "column" | "person";
  /** For a guess, the chance that it is right. */
  confidence: number | null;
}

/** What `topicary build --format json` writes. */
export interface Hierarchy {
  format: "topicary-hierarchy";
  version: 1;
  /** What the links' counts are counts of. */
  counting: "documents" | "passages";
  /** Something that the user should be told, such as why there are no links. */
  notice?: string;
  nodes: Concept[];
  /** Present unless `include` is `ids`. */
  documents?: HeldDocument[];
  /** With categories: give these to a later build, and none of these documents will move. */
  edits?: Edit[];
  /** With categories: one for each document. */
  places?: Place[];
}

export interface Concept {
  id: number;
  /** Unlike `id`, it stays the same when the hierarchy is built again. */
  key: string;
  label: string;
  /** A machine's English for the label, and the tag of the label's own language. */
  translation?: { english: string; from: string };
  kind: "term" | "theme" | "custom" | "names" | "remainder";
  /** For a term that is a name, what it is the name of. */
  entity?: "person" | "place" | "organisation" | "other";
  /** Marks the node that holds the documents that no concept holds. */
  remainder?: true;
  aliases: string[];
  keywords: string[];
  definition?: string;
  /** The ids of the more general concepts: none at the top level. */
  parents: number[];
  /** One for each parent. */
  links: Link[];
  /** The ids of its documents. */
  documents: string[];
}

/** Why a concept stands under a parent: `shared` of its `of` documents are the parent's too. */
export interface Link {
  parent: number;
  kind: "subsumption" | "grouping" | "keywords" | "manual";
  shared: number;
  of: number;
  evidence: { kind: "head" | "modifier" | "pattern" | "wordnet"; quote?: string }[];
}

export interface HeldDocument {
  id: string;
  title: string;
  date?: string;
  url?: string;
  text?: string;
  fields?: { name: string; values: string[] }[];
}

/** Builds the hierarchy of some documents, on a thread of its own. */
export function build(documents: Iterable<Input>, options?: BuildOptions): Promise<Hierarchy>;
