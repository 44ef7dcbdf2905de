//! An atlas's free space as a packer that runs later expects it: the largest empty rectangles, which may overlap.

use crate::Rect;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FreeRects(pub Vec<Rect>);

impl FreeRects {
    pub fn take(&mut self, taken: Rect) {
        let hit: Vec<Rect> = self.0.extract_if(.., |free| free.overlap(&taken).is_some()).collect();
        for free in hit {
            self.add(Rect { width: taken.x.saturating_sub(free.x), ..free });
            self.add(Rect { height: taken.y.saturating_sub(free.y), ..free });
            self.add(Rect { x: taken.right(), width: free.right().saturating_sub(taken.right()), ..free });
            self.add(Rect { y: taken.bottom(), height: free.bottom().saturating_sub(taken.bottom()), ..free });
        }
    }

    /// Frees what lies between the packer's old and new limits, each a width and a height.
    pub fn grow(&mut self, old: (u32, u32), new: (u32, u32)) {
        for free in std::mem::take(&mut self.0) {
            let width = if free.right() == old.0 { new.0.saturating_sub(free.x) } else { free.width };
            let height = if free.bottom() == old.1 { new.1.saturating_sub(free.y) } else { free.height };
            self.add(Rect { width, height, ..free });
        }
        self.add(Rect { x: old.0, y: 0, width: new.0.saturating_sub(old.0), height: new.1 });
        self.add(Rect { x: 0, y: old.1, width: new.0, height: new.1.saturating_sub(old.1) });
    }

    fn add(&mut self, new: Rect) {
        let holds = |outer: &Rect, inner: &Rect| {
            outer.x <= inner.x
                && outer.y <= inner.y
                && outer.right() >= inner.right()
                && outer.bottom() >= inner.bottom()
        };
        if !new.is_empty() && !self.0.iter().any(|free| holds(free, &new)) {
            self.0.retain(|free| !holds(&new, free));
            self.0.push(new);
        }
    }
}
