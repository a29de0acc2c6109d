//! What each panel and export must say of one selection under one filter.

use serde_json::Value as Json;
use topicary_core::{Node, NodeKind};
use topicary_formats::write::{Extent, Format};
use topicary_session::browser::*;
use topicary_session::engine::Compare;
use topicary_session::wording::number;

use super::world::{Set, World, listed};

pub struct View<'a> {
    pub world: &'a World,
    pub filter: Filter,
    /// The records that match the query and pass the filter.
    pub passing: Set,
}

impl View<'_> {
    pub fn check(&self, concept: Option<&Node>, has_no_query: bool) {
        let key = concept.map(|node| node.key.clone());
        let selected = key.as_ref().map_or(self.passing.clone(), |key| self.held(key));
        let selection = Selection { concept: key, filter: self.filter.clone() };
        assert_eq!(Set::from_iter(self.world.listed(&selection)), selected);
        self.check_menus(&selection);
        self.check_charts(&selection, &selected);
        self.check_exports(&selection, &selected);
        let Some(node) = concept else { return };
        self.check_reasons(&selection, &selected);
        if node.kind == NodeKind::Term
            && node.aliases.is_empty()
            && has_no_query
            && self.filter.0.is_empty()
        {
            let lines = self.world.ask(Concordance { selection, start: 0, length: 999 });
            let uses = selected.iter().map(|&at| self.world.records[at].uses(&node.label));
            assert_eq!(lines.total as usize, uses.sum::<usize>(), "{}", node.key);
        }
    }

    fn held(&self, key: &str) -> Set {
        &self.world.held(key) & &self.passing
    }

    fn check_count(&self, concept: &Concept) {
        let held =
            if concept.key.is_empty() { self.passing.clone() } else { self.held(&concept.key) };
        assert_eq!(concept.count as usize, held.len(), "{}", concept.key);
    }

    fn check_menus(&self, selection: &Selection) {
        let (path, filter) = (Vec::from_iter(selection.concept.clone()), &self.filter);
        let menus =
            MenuColumns { path: path.clone(), filter: filter.clone(), ..Default::default() };
        let menus = self.world.ask(menus);
        assert_eq!(menus.passing as usize, self.passing.len());
        let items = menus.columns.iter().flat_map(|column| &column.items);
        items.for_each(|item| self.check_count(&item.concept));
        let drawing =
            self.world.ask(Neighbourhood { path, filter: filter.clone(), ..Default::default() });
        drawing.boxes.iter().for_each(|placed| self.check_count(&placed.concept));

        let tiles =
            self.world.ask(Treemap { filter: filter.clone(), width: 1600, height: 1200 }).tiles;
        let scale =
            |tile: &Tile| (tile.frame[2] * tile.frame[3]) as f32 / tile.concept.count as f32;
        for tile in &tiles {
            self.check_count(&tile.concept);
            let least = if tile.inside.is_some() { 0.72 } else { 0.95 };
            assert!((least..1.05).contains(&(scale(tile) / scale(&tiles[0]))), "{tile:?}");
        }
    }

    fn check_reasons(&self, selection: &Selection, selected: &Set) {
        let details = self.world.ask(About(selection.clone())).unwrap();
        self.check_count(&details.concept);
        let hierarchy = self.world.browser().hierarchy();
        let links = &self.world.node(&details.concept.key).parents;
        for (parent, link) in details.parents.iter().zip(links) {
            let (shared, all) =
                (size(selected, &self.held(&parent.concept.key)), selected.len() as u32);
            let words = parent.reason.split(' ');
            let stated: Vec<u32> = words.filter_map(|word| word.parse().ok()).collect();
            let expected = match all {
                _ if !link.counts_documents(hierarchy.counting) || stated.is_empty() && all < 2 => {
                    continue;
                }
                _ if shared == all => vec![all],
                _ => vec![shared, all],
            };
            assert_eq!(stated, expected, "{}", parent.reason);
        }
    }

    fn check_charts(&self, selection: &Selection, selected: &Set) {
        let world = self.world;
        let timeline = world.ask(Trends(selection.clone()));
        for (period, &count) in timeline.periods.iter().zip(&timeline.counts) {
            let range = &*period.from..=&*period.to;
            let dated = world
                .those(|it| it.date.get(..period.from.len()).is_some_and(|it| range.contains(&it)));
            assert_eq!((period.size, count), (size(&dated, &self.passing), size(&dated, selected)));
        }
        let words: Vec<&str> = timeline.left_out.split(' ').collect();
        let stated = words.windows(2).filter(|pair| pair[1].starts_with("document"));
        let stated: u32 = stated.map(|pair| pair[0].parse::<u32>().unwrap()).sum();
        let drawn: u32 = timeline.periods.iter().map(|period| period.size).sum();
        assert!(timeline.periods.is_empty() || (drawn + stated) as usize == self.passing.len());

        let of_place = |place: &str| &world.those(|it| it.place == place) & &self.passing;
        let groups = world.ask(Groups { field: "place".into(), selection: selection.clone() });
        for (at, group) in groups.groups.iter().enumerate() {
            let members = of_place(&group.value);
            assert_eq!(
                (group.size, group.selected),
                (members.len() as u32, size(&members, selected))
            );
            for (concept, counts) in &groups.rows {
                assert_eq!(counts[at], size(&members, &self.held(&concept.key)));
            }
        }
        let compared = world
            .engine
            .compare(Compare { source: "place".into(), filter: self.filter.clone() })
            .unwrap();
        assert!(
            compared.extent.contains(&format!(" {} document", number(self.passing.len() as u32)))
        );
        for category in &compared.categories {
            let members = of_place(&category.name);
            let held = category.nearest.iter().flat_map(|it| self.held(&it.key)).collect();
            assert_eq!(
                (category.documents, category.shared),
                (members.len() as u32, size(&members, &held))
            );
        }
    }

    fn check_exports(&self, selection: &Selection, selected: &Set) {
        let world = self.world;
        let rows = world.export(Format::RowsCsv, selection, Extent::default());
        let ids = rows.lines().skip(1).map(|row| row.split(',').next().unwrap().parse().unwrap());
        assert_eq!(&ids.collect::<Set>(), selected);

        let json = world.export(Format::Json, selection, Extent::default());
        let file: Json = serde_json::from_str(&json).unwrap();
        let hierarchy = world.browser().hierarchy();
        for (written, node) in file["nodes"].as_array().unwrap().iter().zip(&hierarchy.nodes) {
            let held = world.held(&node.key);
            assert_eq!(written["documents"].as_array().unwrap().len(), held.len());
            for (at, link) in node
                .parents
                .iter()
                .enumerate()
                .filter(|it| it.1.counts_documents(hierarchy.counting))
            {
                let shared = size(&held, &world.held(&hierarchy.node(link.parent).key));
                assert_eq!(
                    [&written["links"][at]["shared"], &written["links"][at]["of"]],
                    [shared, held.len() as u32]
                );
            }
        }
        if let Some(key) = &selection.concept {
            let unfiltered = crate::fixture::select(key);
            let prebuilt = Browser::prebuilt(json.as_bytes()).unwrap();
            assert_eq!(listed(&prebuilt, &unfiltered), world.listed(&unfiltered));
            return;
        }

        let figure =
            world.export(Format::Dot, selection, Extent { levels: Some(1), breadth: Some(1) });
        let drawn: Vec<&str> = figure.lines().filter(|line| line.contains("[label=")).collect();
        let top = hierarchy
            .nodes
            .iter()
            .filter(|it| it.parents.is_empty() && it.kind != NodeKind::Remainder);
        let has_themes = top.clone().any(|it| it.kind == NodeKind::Theme);
        let top = top.filter(|it| !has_themes || it.kind == NodeKind::Theme);
        match top.map(|node| self.held(&node.key).len()).max().unwrap_or(0) {
            0 => assert!(!figure.contains("(0)"), "{figure}"),
            largest => {
                assert!(drawn.len() == 1 && drawn[0].contains(&format!("({largest})")), "{figure}")
            }
        }
    }
}

fn size(a: &Set, b: &Set) -> u32 {
    a.intersection(b).count() as u32
}
