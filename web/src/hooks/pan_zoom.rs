//! Panning and zooming of a drawing, by mouse, touch and keyboard.

use std::cell::RefCell;
use std::rc::Rc;

use topicary_core::graph::layout::Point;
use web_sys::Element;
use yew::prelude::*;

use super::use_size;

const MARGIN: f64 = 22.0;
const KEY_STEP: f64 = 60.0;
const ZOOM_STEP: f64 = 1.4;
/// A pointer that moves further than this drags, and does not click.
const DRAG_SLACK: f64 = 5.0;

/// What there is to see, in the drawing's own units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub corner: Point,
    pub size: Point,
    /// The point to keep in sight if not everything fits.
    pub focus: Point,
    /// The smallest scale at which the drawing is first shown.
    pub legible: f64,
}

/// A drawing's point `p` is shown at `p * scale + (x, y)`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Camera {
    x: f64,
    y: f64,
    scale: f64,
}

#[derive(Default)]
struct Gesture {
    /// Each pointer that is down, with where it was last.
    pointers: Vec<(i32, f64, f64)>,
    travelled: f64,
    camera: Camera,
}

#[derive(Clone)]
pub struct PanZoom {
    /// For the element that frames the drawing.
    pub frame: NodeRef,
    pub size: (f64, f64),
    camera: Camera,
    bounds: Bounds,
    moved: UseStateSetter<Option<(Bounds, Camera)>>,
    gesture: Rc<RefCell<Gesture>>,
}

/// Fits `bounds` into the frame, until the user moves it or the bounds change.
#[hook]
pub fn use_pan_zoom(bounds: Bounds) -> PanZoom {
    let frame = use_node_ref();
    let (width, height) = use_size(&frame);
    let size = (f64::from(width), f64::from(height));
    let moved = use_state(|| None::<(Bounds, Camera)>);
    let gesture = use_mut_ref(Gesture::default);
    let own = moved.filter(|(of, _)| *of == bounds).map(|(_, camera)| camera);
    let camera = own.unwrap_or_else(|| fit(bounds, size));
    gesture.borrow_mut().camera = camera;
    PanZoom { frame, size, camera, bounds, moved: moved.setter(), gesture }
}

fn fit(bounds: Bounds, (width, height): (f64, f64)) -> Camera {
    let Bounds { corner, size, focus, legible } = bounds;
    let ratio = |room: f64, extent: i32| (room - 2.0 * MARGIN).max(1.0) / f64::from(extent.max(1));
    let scale = ratio(width, size.x).min(ratio(height, size.y)).clamp(legible, 1.0);
    let offset = |room: f64, start: i32, extent: i32, focus: i32| {
        let [start, extent, focus] = [start, extent, focus].map(|value| f64::from(value) * scale);
        let (first, last) = (MARGIN - start, room - MARGIN - start - extent);
        if first <= last { first.midpoint(last) } else { (room / 2.0 - focus).clamp(last, first) }
    };
    Camera {
        x: offset(width, corner.x, size.x, focus.x),
        y: offset(height, corner.y, size.y, focus.y),
        scale,
    }
}

impl PanZoom {
    /// The SVG `transform` that shows the drawing. It is all integers, as they print in less code.
    pub fn transform(&self) -> String {
        let Camera { x, y, scale } = self.camera;
        format!("translate({} {}) scale({}e-5)", x as i32, y as i32, (scale * 1e5) as u32)
    }

    /// Where a point of the drawing is in the frame.
    pub fn project(&self, point: Point) -> Point {
        let Camera { x, y, scale } = self.camera;
        Point {
            x: (f64::from(point.x) * scale + x) as i32,
            y: (f64::from(point.y) * scale + y) as i32,
        }
    }

    /// Where a mouse event is in the frame.
    pub fn locate(&self, event: &MouseEvent) -> (f64, f64) {
        let frame = self.frame.cast::<Element>().map(|frame| frame.get_bounding_client_rect());
        let (left, top) = frame.map_or((0.0, 0.0), |frame| (frame.left(), frame.top()));
        (f64::from(event.client_x()) - left, f64::from(event.client_y()) - top)
    }

    /// Whether the latest press moved the drawing, so that its click means nothing.
    pub fn was_dragged(&self) -> bool {
        self.gesture.borrow().travelled > DRAG_SLACK
    }

    pub fn reset(&self) {
        self.moved.set(None);
    }

    /// Zooms about the middle of the frame, by whole steps.
    pub fn zoom(&self, is_in: bool) {
        let factor = if is_in { ZOOM_STEP } else { 1.0 / ZOOM_STEP };
        self.shift((self.size.0 / 2.0, self.size.1 / 2.0), factor, (0.0, 0.0));
    }

    /// The near and the far corner of what is in sight, if the user has moved the drawing.
    pub fn sight(&self) -> Option<(Point, Point)> {
        let Camera { x, y, scale } = self.camera;
        let under = |(across, down): (f64, f64)| Point {
            x: ((across - x) / scale) as i32,
            y: ((down - y) / scale) as i32,
        };
        (self.camera != fit(self.bounds, self.size)).then(|| (under((0.0, 0.0)), under(self.size)))
    }

    /// Brings a shape's right end into the frame, if it is outside.
    pub fn reveal(&self, shape: &Element) {
        let Some(frame) = self.frame.cast::<Element>() else { return };
        let (frame, shape) = (frame.get_bounding_client_rect(), shape.get_bounding_client_rect());
        let at = (shape.right() - frame.left(), shape.top().midpoint(shape.bottom()) - frame.top());
        let overshoot = |at: f64, room: f64| match at {
            at if (0.0..room).contains(&at) => 0.0,
            at => room / 2.0 - at,
        };
        let by = (overshoot(at.0, self.size.0), overshoot(at.1, self.size.1));
        if by != (0.0, 0.0) {
            self.shift((0.0, 0.0), 1.0, by);
        }
    }

    pub fn wheel(&self, event: &WheelEvent) {
        event.prevent_default();
        let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
        let rate = if event.ctrl_key() { 0.01 } else { 0.002 };
        self.shift(self.locate(event), (1.0 - pixels * rate).clamp(0.7, 1.4), (0.0, 0.0));
    }

    pub fn key(&self, event: &KeyboardEvent) {
        let pan = |x: f64, y: f64| self.shift((0.0, 0.0), 1.0, (x * KEY_STEP, y * KEY_STEP));
        match event.key().as_str() {
            _ if !crate::dom::is_plain(event) => return,
            "ArrowLeft" => pan(1.0, 0.0),
            "ArrowRight" => pan(-1.0, 0.0),
            "ArrowUp" => pan(0.0, 1.0),
            "ArrowDown" => pan(0.0, -1.0),
            "+" | "=" => self.zoom(true),
            "-" => self.zoom(false),
            "0" => self.reset(),
            _ => return,
        }
        event.prevent_default();
    }

    /// Takes every pointer event. One pointer pans, and two pinch.
    pub fn pointer(&self, event: &PointerEvent) {
        let (id, (x, y)) = (event.pointer_id(), self.locate(event));
        let mut gesture = self.gesture.borrow_mut();
        let before = gesture.pointers.iter().position(|pointer| pointer.0 == id);
        let before = before.map(|at| gesture.pointers.remove(at));
        let other = gesture.pointers.first().copied();
        match (event.type_().as_str(), before) {
            ("pointerdown", _) => {
                gesture.pointers.push((id, x, y));
                gesture.travelled = 0.0;
            }
            ("pointermove", Some((_, from_x, from_y))) if event.buttons() != 0 => {
                gesture.pointers.push((id, x, y));
                gesture.travelled += (x - from_x).abs() + (y - from_y).abs();
                drop(gesture);
                match other {
                    Some((_, pivot_x, pivot_y)) => {
                        let reach = |x: f64, y: f64| {
                            ((x - pivot_x).powi(2) + (y - pivot_y).powi(2)).sqrt().max(1.0)
                        };
                        self.shift(
                            (pivot_x, pivot_y),
                            reach(x, y) / reach(from_x, from_y),
                            (0.0, 0.0),
                        );
                    }
                    None => self.shift((0.0, 0.0), 1.0, (x - from_x, y - from_y)),
                }
                if self.was_dragged() {
                    self.frame.cast::<Element>().map(|frame| frame.set_pointer_capture(id));
                }
            }
            _ => {}
        }
    }

    fn shift(&self, about: (f64, f64), factor: f64, by: (f64, f64)) {
        let fitted = fit(self.bounds, self.size).scale;
        let Camera { x, y, scale: old } = self.gesture.borrow().camera;
        let scale = (old * factor).clamp(fitted / 5.0, 3.0);
        let camera = Camera {
            x: about.0 - (about.0 - x) * scale / old + by.0,
            y: about.1 - (about.1 - y) * scale / old + by.1,
            scale,
        };
        self.gesture.borrow_mut().camera = camera;
        self.moved.set(Some((self.bounds, camera)));
    }
}
