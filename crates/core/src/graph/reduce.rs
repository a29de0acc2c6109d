/// Keeps the links that no longer path implies, in their given order.
///
/// `ends` gives a link's parent and child, both under `nodes`. The links must have no cycle.
/// Subsumption at 0.8 is not transitive, so this tests reachability, not triangles.
pub fn reduce<L>(nodes: usize, links: Vec<L>, ends: impl Fn(&L) -> (usize, usize)) -> Vec<L> {
    let mut incoming = vec![Vec::new(); nodes];
    let mut parents = vec![Vec::new(); nodes];
    for (position, link) in links.iter().enumerate() {
        let (parent, child) = ends(link);
        incoming[child].push(position);
        parents[child].push(parent);
    }
    let order = parents_first(&parents);
    let mut rank = vec![0; nodes];
    for (position, &node) in order.iter().enumerate() {
        rank[node] = position;
    }

    let mut kept = vec![false; links.len()];
    let mut reached_from = vec![usize::MAX; nodes];
    let mut stack = Vec::new();
    for &child in &order {
        // Nearest parent first: every parent that it implies is then marked before its turn.
        incoming[child].sort_by_key(|&link| std::cmp::Reverse(rank[ends(&links[link]).0]));
        parents[child].clear();
        for &link in &incoming[child] {
            let parent = ends(&links[link]).0;
            if reached_from[parent] == child {
                continue;
            }
            kept[link] = true;
            parents[child].push(parent);
            stack.push(parent);
            while let Some(ancestor) = stack.pop() {
                if std::mem::replace(&mut reached_from[ancestor], child) != child {
                    stack.extend(&parents[ancestor]);
                }
            }
        }
    }
    links.into_iter().zip(kept).filter_map(|(link, kept)| kept.then_some(link)).collect()
}

/// The nodes in an order that puts each after all its parents. Nodes on a cycle are left out.
pub(super) fn parents_first(parents: &[Vec<usize>]) -> Vec<usize> {
    let mut children = vec![Vec::new(); parents.len()];
    for (child, own) in parents.iter().enumerate() {
        for &parent in own {
            children[parent].push(child);
        }
    }
    let mut waiting: Vec<usize> = parents.iter().map(Vec::len).collect();
    let mut order: Vec<usize> = (0..parents.len()).filter(|&node| waiting[node] == 0).collect();
    let mut next = 0;
    while let Some(&node) = order.get(next) {
        for &child in &children[node] {
            waiting[child] -= 1;
            if waiting[child] == 0 {
                order.push(child);
            }
        }
        next += 1;
    }
    order
}
