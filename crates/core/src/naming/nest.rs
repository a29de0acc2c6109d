/// Groups of cells, of which any two are nested or apart.
pub(super) struct Nest {
    /// Each group's cells, ascending.
    groups: Vec<Vec<usize>>,
    sizes: Vec<f32>,
}

impl Nest {
    pub fn new(mut groups: Vec<Vec<usize>>, cell_sizes: &[f32]) -> Self {
        groups.iter_mut().for_each(|cells| cells.sort_unstable());
        let size = |cells: &Vec<usize>| cells.iter().map(|&cell| cell_sizes[cell]).sum();
        Self { sizes: groups.iter().map(size).collect(), groups }
    }

    /// How many texts a group has.
    pub fn size(&self, group: usize) -> f32 {
        self.sizes[group]
    }

    pub fn holds(&self, whole: usize, part: usize) -> bool {
        let (whole, part) = (&self.groups[whole], &self.groups[part]);
        whole.len() >= part.len()
            && part.first().is_some_and(|cell| whole.binary_search(cell).is_ok())
    }
}
