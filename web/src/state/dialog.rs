#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Categories(Sheet),
    Edit(Operation),
    Edits,
    Export,
    Project,
    Unsaved,
    Paste,
    Settings,
    Sources,
}

impl Dialog {
    /// Whether the user would see what an undo does while it is open.
    pub fn shows_changes(&self) -> bool {
        matches!(self, Self::Categories(_) | Self::Edits | Self::Sources)
    }
}

/// The kind of edit that the edit dialog opens on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Operation {
    #[default]
    Rename,
    Merge,
    Hide,
    Move,
    AddParent,
    RemoveParent,
    Add,
}

/// A tab of the categories' dialog.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Arrange,
    Review,
    OwnList,
    Learn,
    Regroup,
}
