// One collection, written in each format that has a reader of its own.
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { jsonl, made } from "./data.js";

/** @import { Row } from "./data.js" */

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
/** @type {(name: string, inside: string) => string} */
const tag = (name, inside) => `<${name}>${inside}</${name.split(" ")[0]}>`;
/** @type {(id: string | number, kind: string, target: string) => string} */
const link = (id, kind, target) =>
  `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}" Target="${target}"/>`;

/** @type {(name: string, parts: Record<string, string>) => string} */
function zipped(name, parts) {
  Object.entries(parts).forEach(([part, content]) =>
    made(`${name}.parts/${part}`, () => [content]),
  );
  const path = made(name, () => [""]);
  const tops = new Set(Object.keys(parts).map((part) => part.split("/")[0]));
  const cwd = `${dirname(path)}/${name}.parts`;
  execFileSync("python3", ["-m", "zipfile", "--create", path, ...tops], { cwd });
  return path;
}

/**
 * @param {Row[]} rows
 * @returns {Record<string, () => string>} What writes each format's file, and gives its path.
 */
export function readerInputs(rows) {
  /** @type {(write: (row: Row, at: number) => string) => string} */
  const each = (write) => rows.map(write).join("");
  /** @type {(extension: string, content: string) => string} */
  const file = (extension, content) => made(`all.${extension}`, () => [content]);
  /** @type {(write: (text: string) => string, of?: Row[]) => string} */
  const paragraphs = (write, of = rows) =>
    of
      .flatMap(({ title, text }) => [title, ...text.split("\n\n")].map((it) => write(escaped(it))))
      .join("");
  /** @type {(row: string, cell: (value: string) => string) => string} */
  const table = (row, cell) =>
    [["id", "title", "text"], ...rows.map(({ id, title, text }) => [id, title, text])]
      .map((values) => tag(row, values.map(cell).join("")) + "\n")
      .join("");
  const quoted = (/** @type {string} */ value) => `"${value.replaceAll('"', '""')}"`;
  const plain = (/** @type {string} */ text) => text.replaceAll(/[\\{}]/g, "");
  const html = () => paragraphs((text) => tag("p", text));

  return {
    Text: () =>
      file(
        "txt",
        each(({ text }) => `${text}\n\n`),
      ),
    Markdown: () =>
      file(
        "md",
        each(({ title, text }) => `# ${title}\n\n${text}\n\n`),
      ),
    "JSON Lines": () => file("jsonl", jsonl(rows)),
    JSON: () => file("json", JSON.stringify(rows)),
    CSV: () =>
      file("csv", `id,title,text\n${each((it) => `${[it.id, it.title, it.text].map(quoted)}\n`)}`),
    RIS: () =>
      file(
        "ris",
        each((it) => `TY  - JOUR\nTI  - ${it.title}\nAB  - ${it.text}\nER  -\n`),
      ),
    PubMed: () =>
      file(
        "nbib",
        each((it, at) => `PMID- ${at}\nTI  - ${it.title}\nAB  - ${it.text}\n\n`),
      ),
    BibTeX: () =>
      file(
        "bib",
        each((it) => `@misc{${it.id},title={${plain(it.title)}},abstract={${plain(it.text)}}}\n`),
      ),
    "JSON Lines with HTML": () =>
      file(
        "html.jsonl",
        jsonl(rows.map((it) => ({ ...it, text: paragraphs((text) => tag("p", text), [it]) }))),
      ),
    "Labelled records": () =>
      file(
        "labelled.txt",
        each((it, at) => `<${at}>\nTI  - ${it.title}\nAB  - ${it.text}\n\n`),
      ),
    Chat: () =>
      file(
        "chat.txt",
        each((it) => `13/03/2024, 14:10 - Ann: ${it.text}\n`),
      ),
    WebVTT: () =>
      file(
        "vtt",
        `WEBVTT\n\n${paragraphs((text) => `00:01.000 --> 00:02.000\n<v Ann>${text}\n\n`)}`,
      ),
    Notebook: () =>
      file(
        "ipynb",
        JSON.stringify({ cells: rows.map((it) => ({ cell_type: "markdown", source: it.text })) }),
      ),
    LaTeX: () =>
      file(
        "tex",
        each((it) => `\\section{${plain(it.title)}}\n${plain(it.text)}\n\n`),
      ),
    "XML records": () =>
      file(
        "xml",
        tag(
          "all",
          each((it) =>
            tag("record", tag("title", escaped(it.title)) + tag("text", escaped(it.text))),
          ),
        ),
      ),
    "Excel 2003 XML": () =>
      file(
        "xls",
        tag(
          'Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"',
          tag(
            "Worksheet",
            table("Row", (it) => tag("Cell", tag("Data", escaped(it)))),
          ),
        ),
      ),
    "PubMed XML": () =>
      file(
        "pubmed.xml",
        each((it) =>
          tag(
            "PubmedArticle",
            tag("ArticleTitle", escaped(it.title)) +
              tag("Abstract", tag("AbstractText", escaped(it.text))),
          ),
        ),
      ),
    "HTML as a spreadsheet": () =>
      file(
        "html.xls",
        tag(
          "table",
          table("tr", (it) => tag("td", escaped(it))),
        ),
      ),
    "Mail with attachments": () =>
      file(
        "eml",
        `Subject: All\nContent-Type: multipart/mixed; boundary=part\n\n${each((it) => `--part\nContent-Disposition: attachment; filename=${it.id}.txt\n\n${it.text}\n`)}--part--\n`,
      ),
    HTML: () => file("html", html()),
    mbox: () =>
      file(
        "mbox",
        each((it) => `From a 10:00\nSubject: ${it.title}\n\n${it.text}\n\n`),
      ),
    RTF: () => file("rtf", `{\\rtf1 ${paragraphs((text) => `${plain(text)}\\par\n`)}}`),
    DOCX: () =>
      zipped("all.docx", {
        "word/document.xml": paragraphs((it) => tag("w:p", tag("w:r", tag("w:t", it)))),
      }),
    ODT: () => zipped("all.odt", { "content.xml": paragraphs((text) => tag("text:p", text)) }),
    PPTX: () =>
      zipped("all.pptx", {
        "ppt/presentation.xml": each((_, at) => `<p:sldId r:id="${at}"/>`),
        "ppt/_rels/presentation.xml.rels": each((_, at) => link(at, "slide", `${at}.xml`)),
        ...Object.fromEntries(
          rows.map((row, at) => [
            `ppt/${at}.xml`,
            paragraphs((it) => tag("a:p", tag("a:t", it)), [row]),
          ]),
        ),
      }),
    EPUB: () =>
      zipped("all.epub", {
        "META-INF/container.xml": '<rootfile full-path="book.opf"/>',
        "book.opf": '<item id="a" href="a.html"/><itemref idref="a"/>',
        "a.html": html(),
      }),
    XLSX: () =>
      zipped("all.xlsx", {
        "_rels/.rels": tag("Relationships", link("w", "officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": tag("workbook", tag("sheets", '<sheet name="All" r:id="s"/>')),
        "xl/_rels/workbook.xml.rels": tag(
          "Relationships",
          link("s", "worksheet", "worksheets/all.xml"),
        ),
        "xl/worksheets/all.xml": tag(
          "worksheet",
          tag(
            "sheetData",
            table("row", (it) => tag('c t="inlineStr"', tag("is", tag("t", escaped(it))))),
          ),
        ),
      }),
    ODS: () =>
      zipped("all.ods", {
        mimetype: "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": tag(
          'table:table table:name="All"',
          table("table:table-row", (it) =>
            tag('table:table-cell office:value-type="string"', tag("text:p", escaped(it))),
          ),
        ),
      }),
    "gzip of JSON Lines": () => made("all.jsonl.gz", () => [gzipSync(jsonl(rows))]),
    "tar of text files": () => {
      const [first] = rows.map((it) => made(`texts/${it.id}.txt`, () => [it.text]));
      const path = made("all.tar", () => [""]);
      execFileSync("tar", ["--create", "--file", path, "--directory", dirname(first), "."]);
      return path;
    },
    "ZIP of text files": () =>
      zipped("all.zip", Object.fromEntries(rows.map((it) => [`all/${it.id}.txt`, it.text]))),
  };
}
