//! The arithmetic on a swept graph.
//!
//! Going forward, `ways[k]` counts the partial layouts that reach a node with k mines. Components
//! are then joined two by two, by convolution. Going back, `futures[k]` counts the ways to finish
//! the whole board from there. The layouts that use an edge are the products of the two.

use super::frontier::Frontier;
use super::sweep::{Graph, Node, Swept};
use super::weight::{Chance, Weight, binomial};

/// `CHOOSE[n][k]` is the number of ways to put `k` mines in a group of `n` cells.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[1.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let n = index / 9;
        let k = index % 9;
        if 0 < k && k < n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        index += 1;
    }
    table
};

/// The counts of layouts at each node of a graph.
pub struct Sums<W> {
    ways: Vec<W>,
    futures: Vec<W>,
    /// The tree of joins: the empty product, each component's last node, and then the join of each
    /// two earlier entries in turn.
    tree: Vec<Node>,
}

impl<W> Default for Sums<W> {
    fn default() -> Self {
        Self { ways: Vec::new(), futures: Vec::new(), tree: Vec::new() }
    }
}

impl<W: Weight> Sums<W> {
    /// Fills `ways`, from the first node of each component to its last.
    pub fn forward(&mut self, frontier: &Frontier, graph: &Graph, parts: &[Swept]) {
        self.ways.clear();
        self.ways.resize(graph.counts, W::ZERO);
        self.futures.clear();
        parts.iter().for_each(|part| self.ways[part.first.offset as usize] = W::from(1.0));
        for layer in &graph.layers {
            let choose = &CHOOSE[frontier.groups[layer.group].cells.len()];
            for edge in &graph.edges[layer.edges.clone()] {
                let from = graph.nodes[edge.from as usize];
                let to = graph.nodes[edge.to as usize];
                let (earlier, later) = self.ways.split_at_mut(landing(from, edge.mines.into(), to));
                add_scaled(later, &earlier[from.counts()], choose[usize::from(edge.mines)].into());
            }
        }
    }

    /// Counts the layouts of the whole board, which has `mines` in these components and `interior`
    /// other cells. Also gives the chance on each of those others.
    pub fn join(&mut self, parts: &[Swept], mines: isize, interior: usize) -> (W, Chance) {
        self.tree.clear();
        self.tree.push(Node { low: 0, high: 0, offset: self.ways.len() as u32 });
        self.ways.push(W::from(1.0));
        self.tree.extend(parts.iter().map(|part| part.last));
        for pair in 0..parts.len() {
            let a = self.tree[2 * pair];
            let b = self.tree[2 * pair + 1];
            let both =
                Node { low: a.low + b.low, high: a.high + b.high, offset: self.ways.len() as u32 };
            self.ways.resize(both.counts().end, W::ZERO);
            let (earlier, joined) = self.ways.split_at_mut(both.offset as usize);
            for (shift, &ways) in earlier[a.counts()].iter().enumerate() {
                add_scaled(&mut joined[shift..], &earlier[b.counts()], ways);
            }
            self.tree.push(both);
        }

        self.futures.resize(self.ways.len(), W::ZERO);
        let root = self.tree[2 * parts.len()];
        let mut layouts = W::ZERO;
        let mut mined = W::ZERO;
        let mut free = W::ZERO;
        let mut last = None;
        for (index, used) in root.counts().zip(root.low..) {
            let Some(rest) =
                usize::try_from(mines - used as isize).ok().filter(|&rest| rest <= interior)
            else {
                continue;
            };
            self.futures[index] = match last {
                None => binomial(interior, rest),
                Some(last) => last * W::from((rest + 1) as f64 / (interior - rest) as f64),
            };
            last = Some(self.futures[index]);
            let here = self.ways[index] * self.futures[index];
            layouts += here;
            mined += here * W::from(rest as f64);
            free += here * W::from((interior - rest) as f64);
        }
        (layouts, Chance::of(mined, free))
    }

    /// After [`Sums::join`], gives each component the futures that the rest of the board allows it.
    pub fn split(&mut self) {
        let pairs = self.tree.len() / 2;
        for pair in (0..pairs).rev() {
            let a = self.tree[2 * pair];
            let b = self.tree[2 * pair + 1];
            let both = self.tree[pairs + 1 + pair];
            let (earlier, joined) = self.futures.split_at_mut(both.offset as usize);
            for (shift, index) in a.counts().enumerate() {
                earlier[index] = dot(&self.ways[b.counts()], &joined[shift..]);
                add_scaled(&mut earlier[b.counts()], &joined[shift..], self.ways[index]);
            }
        }
    }

    /// Used in place of [`Sums::join`]. It ignores the total of mines, and multiplies a layout's
    /// weight by `odds` for each mine.
    pub fn keep_apart(&mut self, parts: &[Swept], odds: f64) {
        self.futures.resize(self.ways.len(), W::ZERO);
        for part in parts {
            let mut weight = W::from(1.0);
            for future in &mut self.futures[part.last.counts()] {
                *future = weight;
                weight = weight * odds.into();
            }
        }
    }

    /// Writes the chance on each swept group.
    pub fn backward(&mut self, frontier: &Frontier, graph: &Graph, chances: &mut [Chance]) {
        for layer in graph.layers.iter().rev() {
            let size = frontier.groups[layer.group].cells.len();
            let mut mined = W::ZERO;
            let mut free = W::ZERO;
            for edge in &graph.edges[layer.edges.clone()] {
                let from = graph.nodes[edge.from as usize];
                let to = graph.nodes[edge.to as usize];
                let (earlier, later) =
                    self.futures.split_at_mut(landing(from, edge.mines.into(), to));
                let choose = W::from(CHOOSE[size][usize::from(edge.mines)]);
                let mut layouts = W::ZERO;
                for ((future, &ways), &after) in
                    earlier[from.counts()].iter_mut().zip(&self.ways[from.counts()]).zip(&*later)
                {
                    *future += after * choose;
                    layouts += after * choose * ways;
                }
                mined += layouts * f64::from(edge.mines).into();
                free += layouts * (size as f64 - f64::from(edge.mines)).into();
            }
            chances[layer.group] = Chance::of(mined, free);
        }
    }
}

/// The index of the count in `to` that the first count of `from` adds to, along an edge that places
/// `mines`.
fn landing(from: Node, mines: u32, to: Node) -> usize {
    (to.offset + from.low + mines - to.low) as usize
}

fn add_scaled<W: Weight>(sums: &mut [W], terms: &[W], factor: W) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += term * factor);
}

fn dot<W: Weight>(a: &[W], b: &[W]) -> W {
    let mut sum = W::ZERO;
    a.iter().zip(b).for_each(|(&a, &b)| sum += a * b);
    sum
}
