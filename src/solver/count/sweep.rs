//! All layouts of a component, folded into a graph.
//!
//! Groups are decided one at a time. Two partial layouts that leave the same needs on the clues
//! still in play have the same futures, so they share a node. A layout is a path from the first
//! node to the last, and the graph can be small where the layouts are beyond counting one by one.

use std::collections::HashMap;
use std::ops::Range;

use super::frontier::{Component, Frontier};

/// How many clues can be in play at once: each keeps its need in four bits of a `u128`.
pub const SLOTS: usize = 32;

/// A state of the sweep, shared by all partial layouts that leave the same needs.
#[derive(Clone, Copy)]
pub struct Node {
    /// The fewest and the most mines on a path to here.
    pub low: u32,
    pub high: u32,
    /// Where this node's counts start in the vectors of sums. There is one count for each number of
    /// mines from `low` to `high`.
    pub offset: u32,
}

impl Node {
    pub fn counts(self) -> Range<usize> {
        self.offset as usize..(self.offset + self.high - self.low + 1) as usize
    }
}

/// The choice to put `mines` mines in a group, which leads from one node to another.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

/// The edges that decide one group.
pub struct Layer {
    pub group: usize,
    pub edges: Range<usize>,
}

/// One component's part of the graph.
#[derive(Clone)]
pub struct Swept {
    pub first: Node,
    pub last: Node,
}

pub enum Failure {
    NoLayout,
    TooCostly,
}

/// The swept components of a position.
#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub layers: Vec<Layer>,
    /// How many counts all the nodes need.
    pub counts: usize,
    /// Work done or committed to, including that of sweeps that were given up.
    pub steps: usize,
    /// For each clue of the current component: its slot once it is started, and how many of its
    /// cells are not yet swept.
    clues: Vec<(Option<u8>, u8)>,
    /// The needs at each node of the layer before, and of the layer being built.
    before: Vec<u128>,
    after: Needs,
}

/// What one edge costs, beside one step for each count that it carries.
const EDGE_STEPS: usize = 4;

/// What storing one count costs. It takes up to 32 bytes, so this makes steps bound memory too.
const COUNT_STEPS: usize = 3;

impl Graph {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.layers.clear();
        self.nodes.reserve(256);
        self.edges.reserve(256);
        self.layers.reserve(64);
        self.counts = 0;
        self.steps = 0;
    }

    /// Adds a component to the graph. If that would take more than `steps`, the graph is left as it
    /// was.
    pub fn sweep(
        &mut self,
        frontier: &Frontier,
        part: &Component,
        order: &[u32],
        steps: usize,
    ) -> Result<Swept, Failure> {
        let nodes = self.nodes.len();
        let edges = self.edges.len();
        let layers = self.layers.len();
        let counts = self.counts;
        if let Err(failure) = self.add_layers(frontier, part, order, self.steps + steps) {
            self.nodes.truncate(nodes);
            self.edges.truncate(edges);
            self.layers.truncate(layers);
            self.counts = counts;
            return Err(failure);
        }
        Ok(Swept { first: self.nodes[nodes], last: self.nodes[self.nodes.len() - 1] })
    }

    fn add_layers(
        &mut self,
        frontier: &Frontier,
        part: &Component,
        order: &[u32],
        limit: usize,
    ) -> Result<(), Failure> {
        self.clues.clear();
        self.clues.extend(frontier.clues[part.clues.clone()].iter().map(|clue| (None, clue.room)));
        self.before.clear();
        self.before.push(0);
        self.nodes.push(Node { low: 0, high: 0, offset: self.counts as u32 });
        self.counts += 1;
        let mut free_slots = u32::MAX;
        for &index in order {
            let group = &frontier.groups[index as usize];
            let mut decision = Decision { size: group.cells.len() as u8, ..Decision::default() };
            let mut freed = 0;
            for &clue in group.clues.iter() {
                let (slot, room) = &mut self.clues[clue as usize - part.clues.start];
                let slot = match *slot {
                    Some(slot) => slot,
                    None if free_slots == 0 => return Err(Failure::TooCostly),
                    None => {
                        let new = *slot.insert(free_slots.trailing_zeros() as u8);
                        free_slots &= free_slots - 1;
                        decision.new_needs |=
                            u128::from(frontier.clues[clue as usize].need) << (4 * new);
                        new
                    }
                };
                *room -= decision.size;
                freed |= u32::from(*room == 0) << slot;
                decision.one_mine |= 1 << (4 * slot);
                decision.clues[decision.len] = (slot, *room);
                decision.len += 1;
            }
            free_slots |= freed;
            self.add_layer(index as usize, &decision, limit)?;
        }
        Ok(())
    }

    fn add_layer(
        &mut self,
        group: usize,
        decision: &Decision,
        limit: usize,
    ) -> Result<(), Failure> {
        let first_new = self.nodes.len();
        let first_edge = self.edges.len();
        self.after.clear();
        for (from, &needs) in (first_new - self.before.len()..).zip(&self.before) {
            let needs = needs + decision.new_needs;
            let Node { low, high, .. } = self.nodes[from];
            for mines in decision.choices(needs) {
                let to =
                    first_new + self.after.index(needs - u128::from(mines) * decision.one_mine);
                let low = low + u32::from(mines);
                let high = high + u32::from(mines);
                match self.nodes.get_mut(to) {
                    Some(node) => (node.low, node.high) = (node.low.min(low), node.high.max(high)),
                    None => self.nodes.push(Node { low, high, offset: 0 }),
                }
                self.edges.push(Edge { from: from as u32, to: to as u32, mines });
                self.steps += EDGE_STEPS + (high - low + 1) as usize;
            }
            if self.steps > limit {
                return Err(Failure::TooCostly);
            }
        }
        for node in &mut self.nodes[first_new..] {
            node.offset = self.counts as u32;
            self.counts = node.counts().end;
            self.steps += COUNT_STEPS * node.counts().len();
        }
        self.layers.push(Layer { group, edges: first_edge..self.edges.len() });
        std::mem::swap(&mut self.before, &mut self.after.list);
        if self.before.is_empty() { Err(Failure::NoLayout) } else { Ok(()) }
    }
}

/// What deciding one group does to the needs.
#[derive(Default)]
struct Decision {
    size: u8,
    /// The needs of the clues that this group starts.
    new_needs: u128,
    /// What one mine in the group takes off the needs: a 1 in the slot of each clue that the group
    /// touches.
    one_mine: u128,
    /// The slot of each clue that the group touches, and how many cells that clue has left after
    /// the group.
    clues: [(u8, u8); 8],
    len: usize,
}

impl Decision {
    /// The numbers of mines that give no clue too many, and leave none too little room.
    fn choices(&self, needs: u128) -> Range<u8> {
        let mut fewest = 0;
        let mut most = self.size;
        for &(slot, room) in &self.clues[..self.len] {
            let need = (needs >> (4 * slot)) as u8 & 15;
            fewest = fewest.max(need.saturating_sub(room));
            most = most.min(need);
        }
        fewest..most + 1
    }
}

/// Gives an index to each distinct state of a layer. A state is the needs of all the started clues.
#[derive(Default)]
struct Needs {
    list: Vec<u128>,
    /// The index in `list` of each state past the first few. Those few are quicker to scan than to
    /// hash.
    later: HashMap<u128, usize>,
}

impl Needs {
    const SCANNED: usize = 16;

    fn clear(&mut self) {
        self.list.clear();
        self.later.clear();
    }

    fn index(&mut self, needs: u128) -> usize {
        let next = self.list.len();
        let index = match self.list.iter().take(Self::SCANNED).position(|&other| other == needs) {
            Some(index) => index,
            None if next < Self::SCANNED => next,
            None => *self.later.entry(needs).or_insert(next),
        };
        if index == next {
            self.list.push(needs);
        }
        index
    }
}
