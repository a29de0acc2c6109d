//! The top two levels as nested tiles.

use topicary_formats::figure::{Mark, Paint, Press, Room, Scene, Shape, text_width, wrap};

use super::caption;
use crate::browser::{Tile, Tiling};
use crate::wording::{counted, number};

const LINE_HEIGHT: i32 = 15;
const SMALLEST_FONT: i32 = 9;

/// How to read the tiles.
pub fn tiles_note(tiling: &Tiling) -> String {
    let mut note = "Areas show numbers of documents.".to_owned();
    let left_out = tiling.left_out;
    note.extend(
        (left_out > 0).then(|| format!(" Without {}.", counted(left_out, "smaller concept"))),
    );
    note
}

/// The tiles of a room, with those along `path` outlined.
pub fn tiles(tiling: &Tiling, path: &[String], Room { width, height }: Room) -> Scene {
    let marks = tiling.tiles.iter().map(|it| tile(it, path)).collect();
    Scene { width, height: height.unwrap_or(0), marks }
}

fn tile(Tile { concept, inside, frame, .. }: &Tile, path: &[String]) -> Mark {
    let [x, y, width, height] = frame.map(|length| length as i32);
    let own: Vec<String> = inside.iter().chain([&concept.key]).cloned().collect();
    let (gap, strength, font, lines) = match inside {
        Some(_) => (1, 7, 12, (height - 8) / LINE_HEIGHT),
        None => (2, 24, 13, i32::from(height >= 24)),
    };
    let ground = Shape::rectangle(
        [gap, gap, width - 2 * gap, height - 2 * gap],
        3 + gap,
        Paint::Tone(strength),
    );
    let mut shapes = vec![match path.starts_with(&own) {
        true => ground.outlined(Paint::Tone(100), if path == own { 2.0 } else { 1.0 }),
        false => ground,
    }];
    if lines > 0 {
        let (left, room, count) = (gap + 6, width - 2 * gap - 10, number(concept.count));
        // Smaller letters are better than half a word.
        let fits =
            |&size: &i32| concept.label.split(' ').all(|word| text_width(word, size) <= room);
        let font = (SMALLEST_FONT..=font).rfind(fits).unwrap_or(font);
        let baseline = |line: usize| gap + font + 3 + line as i32 * LINE_HEIGHT;
        let label = wrap(&concept.label, font, room, lines as usize);
        let bold = if inside.is_none() { 23 } else { 20 };
        let after = label.last().map_or(0, |last| text_width(last, font) * bold / 20) + 5;
        if after + text_width(&count, 11) <= room {
            shapes.push(Shape::text(
                left + after,
                baseline(label.len().max(1) - 1),
                count,
                11,
                Paint::Ink,
            ));
        } else if label.len() < lines as usize && text_width(&count, 11) <= room {
            shapes.push(Shape::text(left, baseline(label.len()), count, 11, Paint::Ink));
        }
        let line = |(at, line)| {
            Shape::text(left, baseline(at), line, font, Paint::Ink).bold(inside.is_none())
        };
        shapes.splice(1..1, label.into_iter().enumerate().map(line));
    }
    let mark =
        Mark::new(if inside.is_some() { "tile is-inner" } else { "tile" }, concept.tone, shapes);
    Mark { tip: caption(concept), is_current: path == own, press: Some(Press::Follow(own)), ..mark }
        .at(x, y)
}
