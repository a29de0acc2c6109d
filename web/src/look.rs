use serde::Deserialize;

/// The attributes that decide which parts of the app a visitor gets.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    pub read_only: bool,
    panes: Option<String>,
}

impl Look {
    /// Whether the `panes` attribute allows `header`, `menus`, `graph` or `documents`.
    pub fn shows(&self, pane: &str) -> bool {
        let named = self.panes.as_deref().unwrap_or_default().to_ascii_lowercase();
        let has = |pane: &str| named.contains(pane);
        // A list that would leave nothing to browse is ignored.
        has(pane) || !["menus", "graph", "documents"].into_iter().any(has)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(panes: Option<&str>) -> Vec<&'static str> {
        let look = Look { panes: panes.map(Into::into), ..Look::default() };
        ["header", "menus", "graph", "documents"].into_iter().filter(|p| look.shows(p)).collect()
    }

    #[test]
    fn panes_may_be_listed_in_any_way() {
        assert_eq!(shown(Some("Documents,menus")), ["menus", "documents"]);
    }

    #[test]
    fn a_list_with_nothing_to_browse_shows_everything() {
        for panes in [None, Some(""), Some("header"), Some("sidebar")] {
            assert_eq!(shown(panes).len(), 4);
        }
    }
}
