//! A picture of the page as a file of its own.

use serde::{Deserialize, Serialize};
use topicary_core::graph::layout::Point;
use topicary_formats::figure::{Frame, Mark, Paint, Room, Scene, Size, TONES};
use topicary_formats::write::csv_text;

use super::{
    Chart, by_group, graph, over_time, ring_labels, ring_links, ring_stretch, summary, tiles,
    tiles_note,
};
use crate::Browser;
use crate::browser::{
    Atlas, Breakdown, Concept, Filter, Groups, Neighbourhood, Question, Selection, Treemap, Trends,
};

/// The height of a picture that fills whatever it is given, on a page.
const HEIGHT_ON_PAGE: i32 = 480;

/// One of the page's pictures, with whatever the user has done to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Figure {
    /// The selection's parts as bars.
    Bars,
    /// The graph around the selection.
    Graph {
        /// See [`Neighbourhood::unfolded`].
        unfolded: Vec<String>,
        /// See [`Neighbourhood::whole`].
        whole: String,
    },
    /// The whole graph. If the user has moved it: its stretch, and the near and far corner of what
    /// is in sight.
    Rings(Option<(u32, Point, Point)>),
    /// The treemap.
    Tiles,
    /// Change over time.
    OverTime,
    /// The comparison by this field.
    ByGroup(String),
}

/// Draws a picture with a title, a note and a legend, and lists its numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawFigure {
    /// Which picture.
    pub figure: Figure,
    /// Keys, the selected concept's last.
    pub path: Vec<String>,
    /// What the counts are counted under.
    pub filter: Filter,
    /// What it is for.
    pub size: Size,
    /// What the collection is called.
    pub collection: String,
}

/// The answer to [`DrawFigure`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drawn {
    /// What it shows.
    pub title: String,
    /// The figure.
    pub svg: String,
    /// Its numbers.
    pub csv: String,
}

impl Question for DrawFigure {
    type Answer = Drawn;

    fn answer(self, browser: &Browser) -> Drawn {
        let selection =
            Selection { concept: self.path.last().cloned(), filter: self.filter.clone() };
        let selected = self.path.last().and_then(|key| browser.find(key));
        let selected = selected.map(|id| browser.concept(id, &self.filter));
        match &self.figure {
            Figure::Bars => self.charts(
                browser,
                &[summary(&Breakdown(selection).answer(browser), !self.filter.0.is_empty())],
            ),
            Figure::OverTime => self
                .charts(browser, &over_time(&Trends(selection).answer(browser), selected.as_ref())),
            Figure::ByGroup(field) => {
                let comparison = Groups { field: field.clone(), selection }.answer(browser);
                self.charts(browser, &[by_group(&comparison, field, selected.as_ref())])
            }
            Figure::Graph { unfolded, whole } => self.graph(browser, selected, unfolded, whole),
            Figure::Rings(sight) => self.rings(browser, *sight),
            Figure::Tiles => self.tiles(browser),
        }
    }
}

impl DrawFigure {
    fn frame(&self, browser: &Browser, title: &str, note: &str, legend: &[(u8, String)]) -> Frame {
        let mut note = note.to_owned();
        note.extend(browser.narrowings(&self.filter).iter().map(|line| format!(" {line}")));
        note.extend(
            (!self.collection.is_empty()).then(|| format!(" Source: {}.", self.collection)),
        );
        Frame::new(self.size, title, &note, legend)
    }

    /// The first chart gives the title. On a slide the others stand side by side below it.
    fn charts(&self, browser: &Browser, charts: &[Chart]) -> Drawn {
        let (first, others) = charts.split_first().expect("every figure has a chart");
        let more = others.first().map_or(String::new(), |other| format!(" {}", other.note));
        let frame = self.frame(browser, &first.title, &format!("{}{more}", first.note), &[]);
        let Room { width, height } = frame.room();
        let own = height.map(|all| if others.is_empty() { all } else { all * 2 / 5 });
        let mut scene = first.draw(Room { width, height: own });
        let top = scene.height + 14;
        let across = if height.is_some() { others.len() as i32 } else { 1 };
        for (at, chart) in (0..).zip(others) {
            let room = Room {
                width: (width - 24 * (across - 1)) / across,
                height: height.map(|all| all - top - 24),
            };
            let mut panel = Scene::paragraph(&chart.title, 15, room.width, Paint::Ink, true);
            panel.append(4, chart.draw(room));
            if height.is_some() {
                scene.height = scene.height.max(top + panel.height);
                scene
                    .marks
                    .extend(panel.marks.into_iter().map(|it| it.at(at * (room.width + 24), top)));
            } else {
                scene.append(14, panel);
            }
        }
        let mut numbers = first.numbers();
        numbers.extend(others.iter().flat_map(|chart| chart.numbers().into_iter().skip(1)));
        Drawn { title: first.title.clone(), svg: frame.around(&scene), csv: csv_text(&numbers) }
    }

    fn graph(
        &self,
        browser: &Browser,
        selected: Option<Concept>,
        unfolded: &[String],
        whole: &str,
    ) -> Drawn {
        let (path, filter) = (self.path.clone(), self.filter.clone());
        let drawing =
            Neighbourhood { path, filter, unfolded: unfolded.into(), whole: whole.into() }
                .answer(browser);
        let concepts: Vec<_> = drawing.boxes.iter().map(|placed| &placed.concept).collect();
        let title =
            selected.map_or("Main concepts".into(), |it| format!("Concepts around {}", it.label));
        let note = "From general to specific, each with its number of documents. +3 marks three more under it.";
        let svg =
            self.frame(browser, &title, note, &legend(browser, &concepts)).around(&graph(&drawing));
        Drawn { title, svg, csv: listed(browser, &concepts) }
    }

    fn tiles(&self, browser: &Browser) -> Drawn {
        let title = "Concepts by size";
        let tiled = |frame: &Frame| {
            let Room { width, height } = frame.room();
            let height = height.unwrap_or(HEIGHT_ON_PAGE);
            let asked =
                Treemap { filter: self.filter.clone(), width: width as u32, height: height as u32 };
            (asked.answer(browser), Room { width, height: Some(height) })
        };
        // The note tells of the tiling, and its length decides the room for it.
        let note = tiles_note(&tiled(&self.frame(browser, title, "", &[])).0);
        let (tiling, room) = tiled(&self.frame(browser, title, &note, &[]));
        let svg = self
            .frame(browser, title, &tiles_note(&tiling), &[])
            .around(&tiles(&tiling, &self.path, room));
        let concepts: Vec<_> = tiling.tiles.iter().map(|tile| &tile.concept).collect();
        Drawn { title: title.into(), svg, csv: listed(browser, &concepts) }
    }

    fn rings(&self, browser: &Browser, sight: Option<(u32, Point, Point)>) -> Drawn {
        let title = "The whole hierarchy";
        let roots =
            browser.hierarchy().roots().into_iter().map(|id| browser.concept(id, &self.filter));
        let roots: Vec<_> = roots.collect();
        let note = "General concepts are at the centre, and the largest are named. Each has its top-level concept's colour.";
        let frame =
            self.frame(browser, title, note, &legend(browser, &roots.iter().collect::<Vec<_>>()));
        let (width, height) = (frame.room().width, frame.room().height.unwrap_or(HEIGHT_ON_PAGE));
        let stretch = sight.map_or(ring_stretch(width as u32, height as u32), |it| it.0);
        let drawing = Atlas { filter: self.filter.clone(), stretch }.answer(browser);
        let Point { x, y } = drawing.radii;
        let whole = (Point { x: -x, y: -y * 21 / 20 }, Point { x, y: y * 21 / 20 });
        let (near, far) = sight.map_or(whole, |it| (it.1, it.2));
        let pixel = ((far.x - near.x) as f32 / width as f32)
            .max((far.y - near.y) as f32 / height as f32)
            .max(0.01);
        let shift =
            |room: i32, near: i32, far: i32| room as f32 / 2.0 - near.midpoint(far) as f32 / pixel;
        let (left, top) = (shift(width, near.x, far.x), shift(height, near.y, far.y));
        let transform = format!("translate({left} {top}) scale({})", 1.0 / pixel);
        let placed = |mark| Mark { transform: transform.clone(), ..mark };
        let mut marks: Vec<_> = ring_links(&drawing, pixel).into_iter().map(placed).collect();
        let project = |at: Point| Point {
            x: (at.x as f32 / pixel + left) as i32,
            y: (at.y as f32 / pixel + top) as i32,
        };
        marks.extend(ring_labels(
            &drawing.dots,
            &self.path,
            Point { x: width, y: height },
            project,
        ));
        let concepts: Vec<_> = drawing.dots.iter().map(|dot| &dot.concept).collect();
        let svg = frame.around(&Scene { width, height, marks });
        Drawn { title: title.into(), svg, csv: listed(browser, &concepts) }
    }
}

/// The top-level concepts that these stand under, if each has a colour of its own.
fn legend(browser: &Browser, concepts: &[&Concept]) -> Vec<(u8, String)> {
    let mut legend = Vec::new();
    for id in concepts.iter().filter_map(|concept| browser.find(&concept.key)) {
        let top = browser.concept(browser.trail(id, &[])[0], &Filter::default());
        if legend.len() > TONES {
            return Vec::new();
        } else if !legend.contains(&(top.tone, top.label.clone())) {
            legend.push((top.tone, top.label));
        }
    }
    legend
}

fn listed(browser: &Browser, concepts: &[&Concept]) -> String {
    let hierarchy = browser.hierarchy();
    let line = |concept: &&Concept| {
        let links = browser.find(&concept.key).map_or(&[][..], |id| &hierarchy.node(id).parents);
        let parents: Vec<_> =
            links.iter().map(|link| hierarchy.node(link.parent).label.as_str()).collect();
        vec![concept.label.clone(), parents.join("; "), concept.count.to_string()]
    };
    let header = ["Concept", "Stands under", "Documents"].map(String::from).into();
    csv_text(&[header].into_iter().chain(concepts.iter().map(line)).collect::<Vec<_>>())
}
