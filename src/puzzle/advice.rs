//! What a player is told: the numbers that break the rules, those that are wrong, and a hint.

use super::graph::{Graph, members};
use super::position::{Gap, Position};
use super::rules::{Deduction, Rule};
use super::search::search;
use super::{Level, Puzzle};
use crate::board::{Edge, Square};

/// Why a hint's step is on its square. `from` and `to` are written steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
pub enum Reason {
    Between,
    OnlyMove {
        from: u32,
    },
    EveryWay {
        from: u32,
        to: u32,
    },
    TwoWays {
        from: u32,
    },
    OnlyNumber {
        from: u32,
        to: u32,
    },
    /// No rule applies, and the step is taken from an answer.
    Searched,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
pub enum Advice {
    /// These numbers of the player's are not those of the answer.
    Wrong {
        squares: Vec<Square>,
    },
    /// All is right so far. The hint is to `look` at some squares, and the `moves` show its reason.
    Step {
        step: u32,
        square: Square,
        reason: Reason,
        look: Vec<Square>,
        moves: Vec<[Square; 2]>,
    },
    Solved,
    /// The given steps have no answer.
    Impossible,
    /// The budget was too small to say.
    Undecided,
}

impl Puzzle {
    /// The pairs of successive steps that are not a knight's move apart.
    pub(crate) fn broken_moves(&self) -> Vec<Edge> {
        let pairs = self.given.windows(2).filter(|pair| pair[0].1 + 1 == pair[1].1);
        pairs.map(|pair| [pair[0].0, pair[1].0]).filter(|&[a, b]| !a.attacks(b)).collect()
    }

    /// Advises a player who has `written` the given steps and more, and last wrote the step `near`.
    pub(crate) fn advise(&self, written: &Self, near: usize, budget: u64) -> Advice {
        let graph = Graph::new(&self.shape);
        let position = written.position(&graph);
        let (tours, is_complete) = search(&position, budget);
        if let Some(tour) = tours.first() {
            return hint(&position, tour, near.clamp(1, graph.len()));
        } else if !is_complete {
            return Advice::Undecided;
        }
        let (tours, is_complete) = search(&self.position(&graph), budget);
        let Some(tour) = tours.first() else {
            return if is_complete { Advice::Impossible } else { Advice::Undecided };
        };
        let mut wrong: Vec<_> = position.written().filter(|&(step, at)| tour[at] != step).collect();
        // With several answers, a number is not wrong just because this one differs.
        if tours.len() > 1 {
            let mut kept = position.clone();
            wrong.iter().for_each(|&(step, _)| kept.erase(step));
            let share = budget / wrong.len().max(1) as u64;
            wrong.retain(|&(step, at)| {
                kept.write(step, at);
                let is_wrong = search(&kept, share).0.is_empty();
                if is_wrong {
                    kept.erase(step);
                }
                is_wrong
            });
        }
        Advice::Wrong { squares: wrong.iter().map(|&(_, at)| graph.squares[at]).collect() }
    }
}

/// The next step by the simplest rule. The `tour` is an answer, as the step on each square.
fn hint(position: &Position, tour: &[usize], near: usize) -> Advice {
    let square = |at: usize| position.graph.squares[at];
    let written =
        |steps: &[usize]| Vec::from_iter(steps.iter().filter_map(|&it| position.square_of(it)));
    let Some(Deduction { step, at, rule }) = position.deduce(Level::Hard, near) else {
        let beside = |&at: &usize| written(&[tour[at] - 1, tour[at] + 1]);
        let Some(at) = members(position.free).max_by_key(|at| beside(at).len()) else {
            return Advice::Solved;
        };
        let moves = beside(&at).into_iter().map(|from| [square(from), square(at)]).collect();
        let (step, reason, look) = (tour[at] as u32, Reason::Searched, vec![square(at)]);
        return Advice::Step { step, square: square(at), reason, look, moves };
    };
    let links = |ends: Vec<usize>| ends.into_iter().map(|end| [end, at]).collect();
    let beside = written(&[step - 1, step + 1]);
    let (reason, look, moves): (_, _, Vec<_>) = match rule {
        Rule::Between => (Reason::Between, beside.clone(), links(beside)),
        Rule::OnlyMove { from } => {
            (Reason::OnlyMove { from: from as u32 }, beside.clone(), links(beside))
        }
        Rule::EveryWay { from, to } => (
            Reason::EveryWay { from: from as u32, to: to as u32 },
            written(&[from, to]),
            ways(position, from, to, None),
        ),
        Rule::TwoWays { from, other } => {
            let reason = Reason::TwoWays { from: from as u32 };
            (reason, vec![at], links([written(&[from]), vec![other]].concat()))
        }
        Rule::OnlyNumber { from, to } => (
            Reason::OnlyNumber { from: from as u32, to: to as u32 },
            vec![at],
            ways(position, from, to, Some((step, at))),
        ),
    };
    let look = look.into_iter().map(square).collect();
    let moves = moves.into_iter().map(|ends| ends.map(square)).collect();
    Advice::Step { step: step as u32, square: square(at), reason, look, moves }
}

/// The moves of every way between two written steps, or of those `through` a step on a square.
fn ways(
    position: &Position,
    from: usize,
    to: usize,
    through: Option<(usize, usize)>,
) -> Vec<[usize; 2]> {
    let mut position = position.clone();
    let mut stops = vec![from, to];
    if let Some((step, at)) = through {
        position.write(step, at);
        stops.insert(1, step);
    }
    let mut layers = Vec::new();
    for (nth, &stop) in stops.iter().enumerate() {
        layers.extend(position.square_of(stop).map(|at| 1 << at));
        let gap = stops.get(nth + 1).map(|next| Gap { first: stop + 1, last: next - 1 });
        layers.extend(gap.and_then(|gap| position.reach(gap)).unwrap_or_default());
    }
    let neighbours = &position.graph.neighbours;
    let between = |pair: &[u128]| {
        let next = pair[1];
        members(pair[0]).flat_map(move |at| members(neighbours[at] & next).map(move |to| [at, to]))
    };
    layers.windows(2).flat_map(between).collect()
}
