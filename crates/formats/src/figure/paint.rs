use topicary_core::{Hierarchy, NodeId, NodeKind};

/// How many colours the top-level concepts take in turn. The remainder has one more, a grey.
pub const TONES: usize = 10;

/// The page's tones in its light scheme.
const COLOURS: [u32; TONES + 1] = [
    0x2b8f58, 0x387ec1, 0xb65f35, 0x9661ad, 0x9c7300, 0x008f97, 0xb85862, 0x6d70c2, 0x698728,
    0xb05885, 0x797b73,
];

/// A colour by its purpose, so that the page can follow its scheme while a file stays on white.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paint {
    /// Nothing.
    #[default]
    None,
    /// Text.
    Ink,
    /// Text that matters less.
    Muted,
    /// Rules and outlines.
    Line,
    /// What is behind everything.
    Paper,
    /// The inside of a box.
    Surface,
    /// The mark's own colour, at this percentage of its strength.
    Tone(u8),
}

impl Paint {
    /// For the page, in terms of its variables.
    pub fn on_screen(self) -> String {
        match self {
            Self::None => "none".into(),
            Self::Ink => "var(--ink)".into(),
            Self::Muted => "var(--muted)".into(),
            Self::Line => "var(--line-strong)".into(),
            Self::Paper => "var(--paper)".into(),
            Self::Surface => "var(--surface)".into(),
            Self::Tone(part) => format!("color-mix(in srgb, var(--tone) {part}%, var(--surface))"),
        }
    }

    /// For a file, as six hexadecimal digits.
    pub fn on_white(self, tone: u8) -> Option<String> {
        let colour = match self {
            Self::None => return None,
            Self::Ink => 0x1c2520,
            Self::Muted => 0x565f58,
            Self::Line => 0xc2c1b7,
            Self::Paper | Self::Surface => 0xffffff,
            Self::Tone(part) => {
                let paler =
                    |full: u8| 255 - ((255 - u32::from(full)) * u32::from(part) / 100) as u8;
                let [_, red, green, blue] =
                    COLOURS[usize::from(tone).min(TONES)].to_be_bytes().map(paler);
                u32::from_be_bytes([0, red, green, blue])
            }
        };
        Some(format!("{colour:06x}"))
    }
}

/// Each concept's tone: that of the top-level concept that it stands under.
pub fn tones(hierarchy: &Hierarchy, roots: &[NodeId]) -> Vec<u8> {
    let mut tones = vec![0; hierarchy.nodes.len()];
    for (position, &root) in roots.iter().enumerate() {
        let is_remainder = hierarchy.node(root).kind == NodeKind::Remainder;
        tones[root.index()] = if is_remainder { TONES } else { position % TONES } as u8;
    }
    for id in hierarchy.parents_first() {
        if let Some(link) = hierarchy.node(id).parents.first() {
            tones[id.index()] = tones[link.parent.index()];
        }
    }
    tones
}
