//! The size of a label's rectangle, worked out from its anchors, its canvas and the layout groups above it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use sova_engine::index::{Entry, Index};
use sova_unity::{Cursor, GameObject, MAX_DEPTH, MonoBehaviour, RectTransform, SerializedFile, Transform, class};
use specta::Type;

/// The screen that most players have.
const SCREEN: [f32; 2] = [1920.0, 1080.0];
const CANVAS: i32 = 223;
/// Every component starts with a pointer to its GameObject.
const POINTER: usize = 12;
/// Among more neighbours than this, a label is part of a list.
const MOST_NEIGHBOURS: usize = 200;

/// Why a side's length is not known before the game runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename = "LabelDoubt", rename_all = "camelCase")]
pub enum Doubt {
    NoRectangle,
    /// It stretches over a parent that a script gives it, or that a script scales.
    PlacedAtRunTime,
    /// A layout group shares its room among whatever is in it.
    SharedInLayout,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Extent {
    Fixed(f32),
    /// As long as its text needs.
    Grows,
    Unknown(Doubt),
}

impl Extent {
    pub fn length(self) -> Option<f32> {
        if let Self::Fixed(length) = self { Some(length) } else { None }
    }

    fn map(self, change: impl Fn(f32) -> f32) -> Self {
        self.length().map(change).map_or(self, |length| match length.is_finite() {
            true => Self::Fixed(length),
            false => Self::Unknown(Doubt::NoRectangle),
        })
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Side {
    pub extent: Extent,
    pub follows_screen: bool,
    /// Whether the game takes its length from the RectTransform, so that an edit has an effect.
    pub is_free: bool,
    /// As the RectTransform has them.
    pub delta: f32,
    pub position: f32,
    pub pivot: f32,
    pub scale: f32,
}

impl Side {
    fn driven(extent: Extent) -> Self {
        Self { extent, follows_screen: false, is_free: false, delta: 0.0, position: 0.0, pivot: 0.0, scale: 1.0 }
    }

    /// Its length or, where that is unknown, the part of it that an edit changes.
    pub fn base(&self) -> f32 {
        self.extent.length().unwrap_or(self.delta)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Room {
    /// Width and height.
    pub sides: [Side; 2],
    /// The path id of its RectTransform.
    pub transform: i64,
    /// How far it can grow to the left and to the right without meeting anything.
    pub spare: [f32; 2],
    /// The screen's pixels to a unit of its canvas.
    pub density: f32,
}

/// What a script on a GameObject does to rectangles. Pairs are for the width and the height.
#[derive(Clone, Copy)]
enum Rule {
    Scaler(Option<f32>),
    Line {
        axis: usize,
        padding: [f32; 2],
        expands: [bool; 2],
        controls: [bool; 2],
    },
    Grid([f32; 2]),
    /// A layout group of the game's own.
    Custom,
    Fitter([bool; 2]),
    Aspect([bool; 2]),
    Element {
        is_ignored: bool,
        least: [f32; 2],
        preferred: [f32; 2],
        flexible: [f32; 2],
    },
}

impl Rule {
    /// Every release of Unity's UI starts these classes with the same fields.
    fn read(class: &str, is_unitys: bool, fields: &[u8]) -> Option<Self> {
        let int = |word: usize| Cursor::at(fields, 4 * word).i32().ok();
        let float = |word: usize| Cursor::at(fields, 4 * word).f32().ok().filter(|it| it.is_finite());
        let floats = |word: usize| Some([float(word)?, float(word + 1)?]);
        let flags = |word: usize| Some([int(word)? != 0, int(word + 1)? != 0]);
        Some(match (class, is_unitys) {
            ("HorizontalLayoutGroup" | "VerticalLayoutGroup", true) => Self::Line {
                axis: usize::from(class.starts_with('V')),
                padding: [int(0)? as f32 + int(1)? as f32, int(2)? as f32 + int(3)? as f32],
                expands: flags(6)?,
                controls: flags(8).unwrap_or([true; 2]),
            },
            ("GridLayoutGroup", true) => Self::Grid(floats(7)?),
            ("ContentSizeFitter", true) => Self::Fitter(flags(0)?),
            ("AspectRatioFitter", true) => Self::Aspect([int(0)? >= 2, !matches!(int(0)?, 0 | 2)]),
            ("LayoutElement", true) => Self::Element {
                is_ignored: int(0)? != 0,
                least: floats(1)?,
                preferred: floats(3)?,
                flexible: floats(5)?,
            },
            ("CanvasScaler", true) => {
                let ratios = floats(3).map(|reference| [0, 1].map(|axis| SCREEN[axis] / reference[axis]));
                let factor = match (int(0)?, int(5)?, ratios?) {
                    (0, ..) => float(2),
                    (1, 0, [across, down]) => float(6).map(|mix| across.powf(1.0 - mix) * down.powf(mix)),
                    (1, 1, [across, down]) => Some(across.min(down)),
                    (1, 2, [across, down]) => Some(across.max(down)),
                    _ => None,
                };
                Self::Scaler(factor.filter(|it| (0.05..=50.0).contains(it)))
            }
            _ if class.contains("CanvasScaler") => Self::Scaler(None),
            _ if class.contains("LayoutGroup") => Self::Custom,
            _ => return None,
        })
    }
}

/// A GameObject with its Transform.
struct Node {
    id: i64,
    transform: Transform,
    /// Whether its Canvas, if it has one, covers the screen.
    canvas: Option<bool>,
    rules: Vec<Rule>,
}

impl Node {
    fn element(&self) -> (bool, [[f32; 2]; 3]) {
        let of = |rule: &Rule| match *rule {
            Rule::Element { is_ignored, least, preferred, flexible } => {
                Some((is_ignored, [least, preferred, flexible]))
            }
            _ => None,
        };
        self.rules.iter().find_map(of).unwrap_or((false, [[-1.0; 2]; 3]))
    }

    fn group(&self) -> Option<Rule> {
        self.rules.iter().copied().find(|rule| matches!(rule, Rule::Line { .. } | Rule::Grid(_) | Rule::Custom))
    }

    fn density(&self) -> Option<f32> {
        let scaler =
            self.rules.iter().find_map(|rule| if let Rule::Scaler(factor) = rule { Some(*factor) } else { None });
        scaler.unwrap_or(Some(1.0))
    }

    /// Its two edges on one axis, inside a parent of this length.
    fn span(&self, axis: usize, parent: f32) -> Option<[f32; 2]> {
        let RectTransform { anchor_min, anchor_max, position, size, pivot } = self.transform.rect?;
        let stretch = (anchor_max[axis] - anchor_min[axis]) * parent;
        let at = anchor_min[axis] * parent + stretch * pivot[axis] + position[axis];
        let length = (stretch + size[axis]) * self.transform.scale[axis];
        let ends = [at - pivot[axis] * length, at + (1.0 - pivot[axis]) * length];
        Some([ends[0].min(ends[1]), ends[0].max(ends[1])])
    }
}

/// The objects of one asset file, each read when it is first needed.
pub(super) struct Scene<'a> {
    pub index: &'a Index,
    pub entry: &'a Entry,
    pub assets: &'a SerializedFile,
    nodes: RefCell<HashMap<i64, Option<Rc<Node>>>>,
}

impl<'a> Scene<'a> {
    pub fn new(index: &'a Index, entry: &'a Entry, assets: &'a SerializedFile) -> Self {
        Self { index, entry, assets, nodes: RefCell::default() }
    }

    fn bytes(&self, path_id: i64, class_id: i32) -> Option<Vec<u8>> {
        self.assets.read(self.assets.object(path_id).filter(|it| it.class_id == class_id)?).ok()
    }

    fn game_object(&self, path_id: i64) -> Option<GameObject> {
        GameObject::parse(&self.bytes(path_id, class::GAME_OBJECT)?, self.assets.version()).ok()
    }

    /// The name of a RectTransform's GameObject.
    pub fn name(&self, transform: i64) -> Option<String> {
        Some(self.game_object(self.node(transform)?.transform.game_object.path_id)?.name)
    }

    fn components(&self, game_object: i64) -> Option<Vec<i64>> {
        Some(self.game_object(game_object)?.components.iter().filter(|it| it.file == 0).map(|it| it.path_id).collect())
    }

    fn rule(&self, path_id: i64) -> Option<Rule> {
        let object = self.assets.object(path_id).filter(|it| it.class_id == class::MONO_BEHAVIOUR && it.size < 256)?;
        let bytes = self.assets.read(object).ok()?;
        let script = self.index.script(self.entry, MonoBehaviour::parse(&bytes).ok()?.script)?;
        let mut cursor = Cursor::at(&bytes, MonoBehaviour::HEAD);
        cursor.string().ok().filter(|_| bytes[POINTER] != 0)?; // its name, if it is enabled
        Rule::read(&script.class_name, script.namespace == "UnityEngine.UI", cursor.rest())
    }

    /// `None` for all but a RectTransform.
    fn node(&self, id: i64) -> Option<Rc<Node>> {
        let read = || {
            let transform = Transform::parse(&self.bytes(id, class::RECT_TRANSFORM)?).ok()?;
            let RectTransform { anchor_min, anchor_max, position, size, pivot } = transform.rect?;
            let numbers = [anchor_min, anchor_max, position, size, pivot];
            numbers.as_flattened().iter().chain(&transform.scale).all(|it| it.is_finite()).then_some(())?;
            let components = self.components(transform.game_object.path_id)?;
            // The render mode follows the GameObject and the flag. 2 is a canvas in the world.
            let mode = |bytes: Vec<u8>| Cursor::at(&bytes, POINTER + 4).i32().ok();
            let canvas = components.iter().find_map(|&it| mode(self.bytes(it, CANVAS)?)).map(|mode| mode != 2);
            let rules = components.iter().filter_map(|&it| self.rule(it)).collect();
            Some(Rc::new(Node { id, transform, canvas, rules }))
        };
        self.nodes.borrow_mut().entry(id).or_insert_with(read).clone()
    }

    pub fn room(&self, game_object: i64) -> Room {
        let own = self.components(game_object).into_iter().flatten().find_map(|it| self.node(it));
        let parent = |node: &Rc<Node>| self.node(node.transform.parent.path_id);
        let mut line = Vec::from_iter(std::iter::successors(own, parent).take(MAX_DEPTH));
        // A canvas inside another is an ordinary rectangle.
        line.truncate(line.iter().rposition(|node| node.canvas.is_some()).map_or(line.len(), |root| root + 1));
        let Some(root) = line.last() else {
            let sides = [Side::driven(Extent::Unknown(Doubt::NoRectangle)); 2];
            return Room { sides, transform: 0, spare: [0.0; 2], density: 1.0 };
        };
        let density = root.density().filter(|_| root.canvas == Some(true)).unwrap_or(1.0);
        let sides = [0, 1].map(|axis| side(&line, axis, true));
        let spare =
            sides[0].is_free.then(|| self.spare(&line)).flatten().filter(|it| it.iter().all(|it| it.is_finite()));
        Room { sides, transform: line[0].id, spare: spare.unwrap_or_default(), density }
    }

    /// A label may grow half of the way to the next edge of its parent or of a neighbour, which may grow too.
    fn spare(&self, line: &[Rc<Node>]) -> Option<[f32; 2]> {
        let [own, parent, ..] = line else { return None };
        let (Transform { scale, children, is_turned, .. }, neighbours) = (&own.transform, &parent.transform.children);
        let is_plain = scale[0] > 0.0 && children.is_empty() && !is_turned;
        if !is_plain || parent.group().is_some() || neighbours.len() > MOST_NEIGHBOURS {
            return None;
        }
        let [width, height] = [0, 1].map(|axis| side(&line[1..], axis, false).extent.length());
        let ([left, right], [bottom, top]) = (own.span(0, width?)?, own.span(1, height?)?);
        let mut edges = vec![0.0, width?];
        for neighbour in neighbours.iter().filter(|it| it.path_id != own.id).filter_map(|it| self.node(it.path_id)) {
            let [low, high] = neighbour.span(1, height?)?;
            if low.max(bottom) + 1.0 < high.min(top) {
                edges.extend(neighbour.span(0, width?)?);
            }
        }
        let nearest =
            |gap: &dyn Fn(f32) -> f32| edges.iter().map(|&it| gap(it)).filter(|&it| it > -1.0).reduce(f32::min);
        let gaps = [nearest(&|edge| left - edge)?, nearest(&|edge| edge - right)?];
        (left > -1.0 && right < width? + 1.0).then(|| gaps.map(|gap| gap.max(0.0) / 2.0 / scale[0]))
    }
}

/// One side of the first of `line`, which lists an object and its ancestors. `is_label` is false for what holds one.
fn side(line: &[Rc<Node>], axis: usize, is_label: bool) -> Side {
    let Some((node, rect)) = line.first().and_then(|node| Some((node, node.transform.rect?))) else {
        return Side::driven(Extent::Unknown(Doubt::PlacedAtRunTime));
    };
    let shared = Extent::Unknown(Doubt::SharedInLayout);
    if line.len() == 1 && node.canvas == Some(true) {
        let extent =
            node.density().map_or(Extent::Unknown(Doubt::PlacedAtRunTime), |it| Extent::Fixed(SCREEN[axis] / it));
        return Side { follows_screen: true, ..Side::driven(extent) };
    }
    let (is_ignored, [least, preferred, flexible]) = node.element();
    let wanted = Some(preferred[axis]).filter(|&it| it >= 0.0).map(|it| it.max(least[axis]));
    for rule in &node.rules {
        match rule {
            Rule::Fitter(fits) if fits[axis] => return Side::driven(wanted.map_or(Extent::Grows, Extent::Fixed)),
            Rule::Aspect(fits) if fits[axis] => return Side::driven(shared),
            _ => {}
        }
    }
    let (delta, position, pivot) = (rect.size[axis], rect.position[axis], rect.pivot[axis]);
    let scale = node.transform.scale[axis];
    let own = Side { is_free: true, delta, position, pivot, scale, ..Side::driven(Extent::Fixed(delta)) };
    let stretch = rect.anchor_max[axis] - rect.anchor_min[axis];
    match line.get(1).filter(|_| !is_ignored).and_then(|parent| parent.group()) {
        Some(Rule::Grid(cell)) => Side::driven(Extent::Fixed(cell[axis])),
        Some(Rule::Line { axis: along, padding, expands, controls }) if controls[axis] => {
            let (parent, fills) = (side(&line[1..], axis, false), expands[axis] || flexible[axis] > 0.0);
            let is_alone = along != axis || line[1].transform.children.len() == 1;
            let inner = parent.extent.map(|length| (length - padding[axis]).max(least[axis]));
            let extent = match (parent.extent, wanted) {
                (Extent::Fixed(_), Some(wanted)) if is_alone && !fills => inner.map(|it| it.min(wanted)),
                // A label takes what its text needs, so all of the room is its to have.
                (Extent::Fixed(_), _) if is_alone && (fills || is_label) => inner,
                (Extent::Grows, Some(wanted)) if !fills || along == axis => Extent::Fixed(wanted),
                (Extent::Grows, None) => Extent::Grows,
                (Extent::Unknown(_), _) => parent.extent,
                _ => shared,
            };
            Side { follows_screen: parent.follows_screen, ..Side::driven(extent) }
        }
        // A group draws its children's anchors together.
        Some(Rule::Line { .. }) => own,
        Some(_) => Side::driven(shared),
        None if stretch == 0.0 => own,
        None => {
            let parent = side(&line[1..], axis, false);
            let extent =
                if parent.extent == Extent::Grows { shared } else { parent.extent.map(|it| it * stretch + delta) };
            Side { extent, follows_screen: parent.follows_screen, ..own }
        }
    }
}
