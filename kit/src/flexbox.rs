//! The sizes and places of a tree of boxes, by taffy.
//!
//! A table is drawn again at every key, every move of the pointer and every frame of an animation,
//! and most of those change only its board or its colours. So the last few trees are remembered
//! with their answers, which depend on nothing else.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use fathom_machine::sheet::{Align, Area, TextStyle};
use taffy::style_helpers::length;
use taffy::{AvailableSpace, NodeId, Size, Style, TaffyResult, TaffyTree};

use crate::text;

/// Boxes are rounded to whole points, so text is given this much more than it needs.
pub(crate) const ROUNDING: f32 = 1.0;
/// The boxes in all the trees that are remembered. It holds several tables, in about a megabyte.
const BOXES_REMEMBERED: usize = 2500;

/// A box, with all that decides its size and nothing of how it is drawn.
#[derive(PartialEq)]
pub(crate) struct Node {
    pub style: Style,
    pub words: Option<Words>,
    pub children: Box<[Node]>,
}

/// The text in a box.
#[derive(PartialEq)]
pub(crate) struct Words {
    text: String,
    style: TextStyle,
    /// Its width on one line.
    whole_width: f32,
}

/// Where a [`Node`] has been put.
#[derive(Default)]
pub(crate) struct Placed {
    /// From the top left corner of its parent.
    pub area: Area,
    /// The width that its text was broken to, which is before the rounding.
    pub exact_width: f32,
    pub children: Box<[Placed]>,
}

struct Remembered {
    root: Node,
    boxes: usize,
    placed: Rc<Placed>,
}

thread_local! {
    /// The one that was used last comes first.
    static RECENT: RefCell<VecDeque<Remembered>> = RefCell::default();
}

/// Places a tree whose root has a fixed width.
pub(crate) fn place(root: Node) -> Rc<Placed> {
    let boxes = root.count();
    RECENT.with_borrow_mut(|recent| {
        let index = recent.iter().position(|known| known.boxes == boxes && known.root == root);
        let placed = match index.and_then(|index| recent.remove(index)) {
            Some(known) => known.placed,
            // taffy fails only on a node of another tree, and these are all its own.
            None => Rc::new(compute(&root).unwrap_or_default()),
        };
        recent.push_front(Remembered { root, boxes, placed: Rc::clone(&placed) });
        while recent.iter().map(|known| known.boxes).sum::<usize>() > BOXES_REMEMBERED {
            recent.pop_back();
        }
        placed
    })
}

impl Node {
    fn count(&self) -> usize {
        1 + self.children.iter().map(Self::count).sum::<usize>()
    }
}

fn compute(root: &Node) -> TaffyResult<Placed> {
    let mut tree = TaffyTree::new();
    let id = add(&mut tree, root)?;
    let width = root.style.size.width.into_raw().value();
    let room = Size { width: length(width), height: AvailableSpace::MaxContent };
    tree.compute_layout_with_measure(id, room, |inputs, _, words, style| {
        let measure = |known: Size<Option<f32>>, room: Size<AvailableSpace>| match words {
            Some(words) => words.measure(known.width, room.width),
            None => Size::ZERO,
        };
        taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
    })?;
    read(&tree, id)
}

fn add<'a>(tree: &mut TaffyTree<&'a Words>, node: &'a Node) -> TaffyResult<NodeId> {
    let style = node.style.clone();
    if let Some(words) = &node.words {
        return tree.new_leaf_with_context(style, words);
    }
    let children: TaffyResult<Vec<_>> = node.children.iter().map(|node| add(tree, node)).collect();
    tree.new_with_children(style, &children?)
}

fn read(tree: &TaffyTree<&Words>, id: NodeId) -> TaffyResult<Placed> {
    let taffy::Layout { location, size, .. } = *tree.layout(id)?;
    let children = tree.children(id)?.into_iter().map(|child| read(tree, child));
    Ok(Placed {
        area: Area::new(location.x, location.y, size.width, size.height),
        exact_width: tree.unrounded_layout(id).size.width,
        children: children.collect::<TaffyResult<_>>()?,
    })
}

/// The lines of some text. A short label of one word spills into its padding sooner than break, and
/// the check of legibility finds it if it spills further.
pub(crate) fn broken(words: &str, style: TextStyle, room: f32) -> Vec<&str> {
    const SHORT: usize = 10;
    let is_a_label = style.align == Align::Centre && words.len() <= SHORT && !words.contains(' ');
    if is_a_label { vec![words] } else { text::lines(words, style.wrapped(room)) }
}

impl Words {
    pub fn new(words: &str, style: TextStyle) -> Self {
        // A button that changes only its colour is still the same box.
        let style = style.coloured(crate::palette::INK);
        Self { text: words.into(), style, whole_width: text::width(words.trim(), style) }
    }

    fn measure(&self, width: Option<f32>, room: AvailableSpace) -> Size<f32> {
        let room = width.unwrap_or_else(|| match room {
            AvailableSpace::Definite(points) => points,
            AvailableSpace::MinContent => self.widest(self.text.split(' ')) + ROUNDING,
            AvailableSpace::MaxContent => f32::INFINITY,
        });
        let (widest, count) = if self.whole_width + ROUNDING <= room {
            (self.whole_width, 1)
        } else {
            let lines = broken(&self.text, self.style, room);
            (self.widest(lines.iter().copied()), lines.len())
        };
        Size {
            width: widest.ceil() + ROUNDING,
            height: (count as f32 * self.style.size * text::LEADING).ceil(),
        }
    }

    fn widest<'a>(&self, parts: impl Iterator<Item = &'a str>) -> f32 {
        parts.map(|part| text::width(part, self.style)).fold(0.0, f32::max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::{BODY, RED};

    fn label(words: &str, style: TextStyle, width: f32) -> Node {
        let size = Size { width: length(width), height: taffy::style_helpers::auto() };
        let words = Some(Words::new(words, style));
        Node { style: Style { size, ..Style::default() }, words, children: Box::default() }
    }

    #[test]
    fn a_tree_is_placed_again_only_if_its_size_could_differ() {
        let words = "Fire to the north";
        let first = place(label(words, BODY, 200.0));
        let others = [
            label(words, BODY, 60.0),
            label(words, TextStyle::new(40.0, RED), 200.0),
            label(&words.repeat(4), BODY, 200.0),
        ];
        for other in others {
            assert!(place(other).area.height > first.area.height);
        }
        assert!(Rc::ptr_eq(&first, &place(label(words, BODY.coloured(RED), 200.0))));
    }

    #[test]
    fn old_trees_are_forgotten() {
        for width in 0..BOXES_REMEMBERED + 10 {
            place(label("Fire", BODY, width as f32));
        }
        assert_eq!(RECENT.with_borrow(VecDeque::len), BOXES_REMEMBERED);
    }
}
