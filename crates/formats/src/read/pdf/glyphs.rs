//! Runs a page's drawing, and gathers its glyphs into lines. Invisible text, as OCR lays over a
//! scan, counts like any other.

use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, SoftMask, TransformExt,
    font::{Glyph, GlyphRun},
    hayro_cmap::{BfString, WritingMode},
    hayro_syntax, interpret_page,
    kurbo::{Affine, BezPath, Rect},
};

use super::{
    characters,
    line::{Line, Page},
    tracking::{self, Step},
};

/// Glyph space has this many units to the em. The measures below are in ems.
const UNITS: f64 = 1000.0;
const WORD_GAP: f64 = 0.12;
const COLUMN_GAP: f64 = 0.8;
const OFF_BASELINE: f64 = 0.6;

pub(super) fn read_page<'a>(
    source: &hayro_syntax::page::Page<'a>,
    cache: &InterpreterCache<'a>,
) -> Page {
    let (width, height) = source.render_dimensions();
    let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
    let transform = source.initial_transform(true).to_kurbo();
    let mut context =
        Context::new(transform, bounds, cache, source.xref(), InterpreterSettings::default());
    let mut gatherer = Gatherer {
        page: Page { height: height.into(), ..Page::default() },
        last: None,
        steps: Vec::new(),
    };
    interpret_page(source, &mut context, &mut gatherer);
    gatherer.end_line();
    gatherer.page
}

/// Where a glyph stands, in the terms of a [`Line`].
#[derive(Clone, Copy)]
struct Place {
    left: f64,
    right: f64,
    y: f64,
    size: f64,
    turns: u8,
}

impl Place {
    fn of(transform: Affine, advance: f64, is_vertical: bool) -> Self {
        let [a, b, c, d, x, y] = transform.as_coeffs();
        let (a, b, advance) = if is_vertical { (-c, -d, UNITS) } else { (a, b, advance) };
        let (turns, left, y, along, across) = match (a.abs() >= b.abs(), a >= 0.0, b >= 0.0) {
            (true, true, _) => (0, x, y, a, d),
            (false, _, true) => (1, y, -x, b, if is_vertical { d } else { c }),
            (true, false, _) => (2, -x, -y, a, d),
            (false, _, false) => (3, -y, x, b, c),
        };
        Self { left, right: left + along.abs() * advance, y, size: across.abs() * UNITS, turns }
    }
}

struct Gatherer {
    page: Page,
    /// The last glyph, and its first character.
    last: Option<(Place, char)>,
    /// One for each glyph of the last line but its first.
    steps: Vec<Step>,
}

impl Gatherer {
    fn end_line(&mut self) {
        if let Some(line) = self.page.lines.last_mut() {
            tracking::close_up(&mut line.text, &self.steps, WORD_GAP);
        }
        self.steps.clear();
    }

    fn add(&mut self, text: &str, place: Place) {
        let Some(first) = text.chars().next() else { return };
        if first.is_whitespace() {
            if let Some(line) = self.page.lines.last_mut().filter(|it| !it.text.ends_with(' ')) {
                line.text.push(' ');
            }
            return;
        }
        let last = self.last.replace((place, first));
        let joined = self.page.lines.last_mut().zip(last).filter(|(line, (last, _))| {
            let em = line.size.max(place.size);
            line.turns == place.turns
                && (line.y - place.y).abs() < OFF_BASELINE * em
                && place.right > last.left - 1.5 * em
        });
        let Some((line, (last, last_character))) = joined else {
            let Place { left, right, y, size, turns } = place;
            let text = text.to_owned();
            self.end_line();
            return self.page.lines.push(Line {
                text,
                left,
                right,
                y,
                size,
                turns,
                gaps: Vec::new(),
                block: 0,
            });
        };
        let em = last.size.max(place.size);
        // Some writers make bold type by drawing a glyph twice.
        if first == last_character
            && (place.left - last.left).abs() < 0.1 * (last.right - last.left)
        {
            return;
        }
        let gap = (place.left - line.right).max(line.left - place.right);
        let gap = (!line.text.ends_with(' ')).then_some(gap / em);
        let space = gap.filter(|&gap| gap > WORD_GAP).map(|_| line.text.len());
        line.text.extend(space.map(|_| ' '));
        self.steps.push(Step { gap, space, is_letter: first.is_alphabetic() });
        if place.left - line.right > COLUMN_GAP * em {
            line.gaps.push((line.text.len(), line.right..place.left));
        }
        line.text.push_str(text);
        (line.left, line.right) = (line.left.min(place.left), line.right.max(place.right));
        if place.size > line.size && first.is_alphabetic() {
            (line.size, line.y) = (place.size, place.y);
        }
    }
}

impl<'a> Device<'a> for Gatherer {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        let is_vertical = run.writing_mode() == WritingMode::Vertical;
        let places = run.glyphs().iter().map(|glyph| {
            let advance = match &**glyph {
                Glyph::Outline(glyph) => glyph.advance_width(),
                Glyph::Type3(glyph) => glyph.advance_width(),
            };
            let advance = advance.map_or(UNITS / 2.0, f64::from);
            let mut place = Place::of(props.transform * glyph.transform(), advance, is_vertical);
            // A bitmap font may have any scale, so its size is told from its glyphs' widths.
            if matches!(**glyph, Glyph::Type3(_)) && !(100.0..2.0 * UNITS).contains(&advance) {
                place.size = place.size.max(1.8 * (place.right - place.left));
            }
            (glyph, place)
        });
        // Text that is filled and then outlined arrives twice.
        let ends_like_last =
            run.glyphs().last().zip(self.last).is_some_and(|(glyph, (last, _))| {
                let place = Place::of(props.transform * glyph.transform(), 0.0, is_vertical);
                place.y == last.y && place.left >= last.left && place.left <= last.right
            });
        if matches!(mode, DrawMode::Stroke(_)) && ends_like_last {
            return;
        }
        for (glyph, place) in places {
            match glyph.as_unicode() {
                Some(BfString::String(text)) => self.add(&text, place),
                Some(BfString::Char(it)) if characters::is_real(it) => {
                    let is_bitmap = matches!(**glyph, Glyph::Type3(_));
                    self.page.ascii_bitmaps +=
                        usize::from(is_bitmap && glyph.char_code() == u32::from(it));
                    self.add(it.encode_utf8(&mut [0; 4]), place)
                }
                _ => self
                    .add(characters::unmapped(glyph.char_code()).encode_utf8(&mut [0; 4]), place),
            }
        }
    }

    fn draw_image(&mut self, _: Image<'a, '_>, _: ImageDrawProps<'a>) {
        self.page.has_image = true;
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<SoftMask<'a>>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
    }
    fn pop_clip(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}
