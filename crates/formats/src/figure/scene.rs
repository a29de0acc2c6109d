use std::fmt::Display;

use super::Paint;

/// A drawing, in pixels from its top left corner.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Its width.
    pub width: i32,
    /// Its height.
    pub height: i32,
    /// From back to front.
    pub marks: Vec<Mark>,
}

/// Shapes that stand for one thing, such as a bar with its label.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mark {
    /// What sort of thing it is, for style sheets.
    pub class: &'static str,
    /// Which colour [`Paint::Tone`] is.
    pub tone: u8,
    /// An SVG transform that places its shapes.
    pub transform: String,
    /// What it says in words, for a tooltip and for screen readers.
    pub tip: String,
    /// What pressing it on the page does.
    pub press: Option<Press>,
    /// Whether it is the user's selection.
    pub is_current: bool,
    /// From back to front.
    pub shapes: Vec<Shape>,
}

/// What pressing a mark does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
    /// Selects the concept with this key.
    Select(String),
    /// Selects the last of these concepts, by way of the others.
    Follow(Vec<String>),
    /// Filters by the dates from one to the other.
    Dates(String, String),
    /// Filters by a field's value.
    Value(String, String),
    /// Draws more of the children of the concept with this key.
    Unfold(String),
}

/// One SVG element.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape {
    /// The element's name.
    pub tag: &'static str,
    /// Its attributes, apart from its colours.
    pub attributes: Vec<(&'static str, String)>,
    /// Its inside.
    pub fill: Paint,
    /// Its outline.
    pub stroke: Paint,
    /// What a text says.
    pub text: String,
}

impl Scene {
    /// Adds another below it, after a gap.
    pub fn append(&mut self, gap: i32, below: Scene) {
        let top = self.height + gap;
        self.marks.extend(below.marks.into_iter().map(|mark| mark.at(0, top)));
        (self.width, self.height) = (self.width.max(below.width), top + below.height);
    }
}

impl Mark {
    /// A mark that says and does nothing.
    pub fn new(class: &'static str, tone: u8, shapes: Vec<Shape>) -> Self {
        Self { class, tone, shapes, ..Self::default() }
    }

    /// The same, moved.
    pub fn at(self, x: i32, y: i32) -> Self {
        Self { transform: format!("translate({x} {y}){}", self.transform), ..self }
    }
}

impl Shape {
    fn new(tag: &'static str, fill: Paint) -> Self {
        Self { tag, fill, ..Self::default() }
    }

    /// A rectangle, from its left, top, width and height.
    pub fn rectangle([x, y, width, height]: [i32; 4], radius: i32, fill: Paint) -> Self {
        let placed = Self::new("rect", fill).with("x", x).with("y", y);
        placed.with("width", width.max(0)).with("height", height.max(0)).with("rx", radius)
    }

    /// An unseen rectangle, which is where the pointer finds a mark.
    pub fn reach(frame: [i32; 4]) -> Self {
        Self::rectangle(frame, 4, Paint::None).with("class", "reach")
    }

    /// A disc.
    pub fn circle(x: i32, y: i32, radius: i32, fill: Paint) -> Self {
        Self::new("circle", fill).with("cx", x).with("cy", y).with("r", radius)
    }

    /// A line, from the `d` attribute of an SVG path.
    pub fn path(path: &str, stroke: Paint, width: f32) -> Self {
        Self::new("path", Paint::None).with("d", path).outlined(stroke, width)
    }

    /// A line of text, from the left end of its baseline.
    pub fn text(x: i32, y: i32, text: impl Into<String>, size: i32, fill: Paint) -> Self {
        let shape = Self { text: text.into(), ..Self::new("text", fill) };
        shape.with("x", x).with("y", y).with("font-size", size)
    }

    /// The same with an outline.
    pub fn outlined(self, stroke: Paint, width: f32) -> Self {
        Self { stroke, ..self.with("stroke-width", width) }
    }

    /// The same text, ending at its point.
    pub fn ending(self) -> Self {
        self.with("text-anchor", "end")
    }

    /// The same text, centred on its point.
    pub fn centred(self) -> Self {
        self.with("text-anchor", "middle")
    }

    /// The same text, in bold if `is_bold`.
    pub fn bold(self, is_bold: bool) -> Self {
        if is_bold { self.with("font-weight", 600) } else { self }
    }

    /// The same with one more attribute.
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }
}
