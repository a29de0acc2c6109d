//! Just enough PDF to stage a fault. F1 is Helvetica with ligatures at codes 1 and 2, and F2 has
//! glyphs whose names mean nothing.

pub const PICTURE: &str = "BI /W 1 /H 1 /BPC 8 /CS /G ID x EI\n";

/// Lines of 10 points from this place down.
pub fn lines(x: u32, y: u32, lines: &[&str]) -> String {
    let shown: String = lines.iter().map(|line| format!("({line}) Tj T* ")).collect();
    format!("BT /F1 10 Tf 12 TL {x} {y} Td {shown}ET\n")
}

pub fn heading(y: u32, text: &str) -> String {
    lines(72, y, &[text]).replace("10 Tf", "16 Tf")
}

pub fn pdf(pages: &[impl AsRef<str>]) -> Vec<u8> {
    pdf_with_trailer(pages, "")
}

pub fn pdf_with_trailer(pages: &[impl AsRef<str>], trailer: &str) -> Vec<u8> {
    let stream =
        |content: &str| format!("<</Length {}>>\nstream\n{content}\nendstream", content.len());
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 6 + 2 * page)).collect();
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        format!("<</Type/Pages/Count {}/Kids[{kids}]>>", pages.len()),
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[1/fi/fl/acute]>>>>".into(),
        "<</Type/Font/Subtype/Type3/FontBBox[0 0 500 500]/FontMatrix[.001 0 0 .001 0 0]/FirstChar 1\
         /LastChar 2/Widths[500 500]/Encoding<</Differences[1/zq1/zq2]>>/CharProcs<</zq1 5 0 R/zq2 5 0 R>>>>"
            .into(),
        stream("500 0 d0 0 0 400 400 re f"),
    ];
    for content in pages {
        objects.push(format!(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {} 0 R\
             /Resources<</Font<</F1 3 0 R/F2 4 0 R>>>>>>",
            objects.len() + 2
        ));
        objects.push(stream(content.as_ref()));
    }
    let size = objects.len() + 1;
    let (mut file, mut table) =
        ("%PDF-1.4\n".to_owned(), format!("xref\n0 {size}\n0000000000 65535 f \n"));
    for (number, object) in (1..).zip(objects) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    let start = file.len();
    format!("{file}{table}trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{start}\n%%EOF")
        .into()
}
