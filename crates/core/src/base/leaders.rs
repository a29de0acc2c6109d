/// Items that are joined into groups. A group's leader is its first item, whatever the order of joining.
pub(crate) struct Leaders(Vec<usize>);

impl Leaders {
    /// `count` items, each alone.
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.of(a), self.of(b));
        self.0[a.max(b)] = a.min(b);
    }

    pub fn of(&self, mut item: usize) -> usize {
        while self.0[item] != item {
            item = self.0[item];
        }
        item
    }
}
