//! Plain shapes and real text with no style sheet, which any editor or slide program can restyle.

use std::fmt::Write;

use super::{Mark, Paint, Scene};
use crate::write::text::xml;

impl Scene {
    /// An SVG document on white, which may also stand inside HTML.
    pub fn to_svg(&self, title: &str) -> String {
        document(self.width, self.height, title, &marks(&self.marks))
    }
}

pub(super) fn document(width: i32, height: i32, title: &str, content: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"Helvetica, Arial, sans-serif\">\n\
         <title>{}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{content}</svg>\n",
        xml(title)
    )
}

pub(super) fn marks(marks: &[Mark]) -> String {
    let mut out = String::new();
    for mark in marks {
        out += "<g";
        attribute(&mut out, "class", mark.class);
        attribute(&mut out, "transform", &mark.transform);
        out += ">";
        for shape in
            mark.shapes.iter().filter(|it| (it.fill, it.stroke) != (Paint::None, Paint::None))
        {
            let colour =
                |paint: Paint| paint.on_white(mark.tone).map(|digits| format!("#{digits}"));
            out.extend(["<", shape.tag]);
            shape.attributes.iter().for_each(|(name, value)| attribute(&mut out, name, value));
            attribute(&mut out, "fill", colour(shape.fill).as_deref().unwrap_or("none"));
            attribute(&mut out, "stroke", &colour(shape.stroke).unwrap_or_default());
            out.extend([">", &xml(&shape.text), "</", shape.tag, ">"]);
        }
        out += "</g>\n";
    }
    out
}

fn attribute(out: &mut String, name: &str, value: &str) {
    if !value.is_empty() {
        write!(out, " {name}=\"{}\"", xml(value)).ok();
    }
}
