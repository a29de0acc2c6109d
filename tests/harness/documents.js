// Files of the kinds that need a heavy reader, made by the smallest means.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { python, scratch } from "./programs.js";

/** A PDF with a page for each text. A text is ASCII, with no brackets or backslashes. */
export function toPdf(pages) {
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(" ")}]>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
  ];
  for (const text of pages) {
    const lines = text.match(/\S.{0,90}(?=\s|$)/g).map((line) => `(${line}) Tj T*`);
    const content = `BT /F 10 Tf 12 TL 72 600 Td ${lines.join("\n")} ET`;
    objects.push(
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents ${objects.length + 2} 0 R/Resources<</Font<</F 3 0 R>>>>>>`,
      `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
    );
  }
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`);
  return `%PDF-1.4\n${body.join("")}trailer<</Root 1 0 R>>`;
}

/** A ZIP archive of `{ "folder/name.txt": content }`. */
export function toZip(files) {
  const base = join(scratch(), "archive");
  python(
    "import shutil, sys; shutil.make_archive(sys.argv[1], 'zip', sys.argv[2])",
    base,
    scratch(files),
  );
  return readFileSync(`${base}.zip`);
}

export function toDocx(paragraphs) {
  const body = paragraphs.map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`);
  return toZip({ "word/document.xml": `<w:document>${body.join("")}</w:document>` });
}
