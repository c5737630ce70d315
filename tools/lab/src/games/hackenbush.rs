use anyhow::{Context, Result, bail};
use common::green_hackenbush;
use itertools::Itertools;
use rules::{Edge, Hackenbush};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable};
use crate::notation::{MoveName, count, moves, spaced_pairs};
use crate::request::{Request, TableRequest};
use crate::show::working::Term;
use crate::show::{draw, working};
use crate::table::{Axis, Body, Grid, Table};
use crate::theory::hackenbush::{Branch, Survey};

const ROOT: usize = Hackenbush::ROOT;
const LAST_VERTEX: u64 = 1_000_000;

/// A graph with more edges is shown as a list.
const MOST_OUTLINED: usize = 30;

pub const ENTRY: Entry = Entry {
    name: "hackenbush",
    rules: "Delete an edge of the graph, and all that it cuts off from the root, vertex 1.",
    example: "1,2 2,3 2,4 3,4",
    problems: &["poj3710", "ipsc2003g"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let edges = request.edges(LAST_VERTEX)?;
    // The edges that stand keep their order, so the first difference is a loose edge.
    let mut standing = Hackenbush::standing(edges.clone()).into_iter();
    if let Some((one, other)) = edges.iter().find(|&&edge| standing.next() != Some(edge)) {
        bail!("the edge {one},{other} is not connected to the root, vertex 1");
    }
    Ok(Opened::board(Hackenbush, edges))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let most = request.up_to(8, 1..=100)? as usize;
    let mut filler = Filler::of_values(Hackenbush, request);
    let shows = filler.shows;
    let mut values = vec![Vec::new(); FAMILIES.len()];
    for n in 1..=most {
        for (row, family) in values.iter_mut().zip(&FAMILIES) {
            row.push(filler.value(&(family.graph)(n))?);
        }
    }
    let rows = Axis::new("graph", FAMILIES.map(|family| family.name));
    let columns = Axis::new("n", 1..=most);
    let grid = Grid { shows, rows, columns, values };
    Ok(filler.finish(&shows.title("small graphs in Green Hackenbush"), Body::Grid(grid)))
}

impl Playable for Hackenbush {
    const MOVE_FORM: &str = "the two ends of the edge to delete (`2 3`)";

    fn notation(&self, edges: &Vec<Edge>) -> String {
        spaced_pairs(edges)
    }

    fn picture(&self, edges: &Vec<Edge>) -> String {
        if edges.len() > MOST_OUTLINED {
            return draw::lines(edges.chunks(8).map(spaced_pairs));
        }
        format!("{ROOT} (root){}", outline(ROOT, &mut edges.clone(), &mut Vec::new()))
    }

    fn read_move(&self, edges: &Vec<Edge>, typed: &[u64]) -> Result<usize> {
        let [a, b] = moves::exactly(typed)?;
        let joins = |&(one, other): &Edge| [(a, b), (b, a)].contains(&(one as u64, other as u64));
        edges.iter().position(joins).with_context(|| format!("no edge joins {a} and {b}"))
    }

    fn name_move(&self, edges: &Vec<Edge>, &index: &usize) -> MoveName {
        let (one, other) = edges[index];
        let typed = vec![one.min(other) as u64, one.max(other) as u64];
        MoveName { typed, words: format!("delete the edge {one},{other}") }
    }

    fn solve(&self, edges: &Vec<Edge>) -> Result<Analysis<usize>> {
        let theorem = "the colon and fusion principles";
        Ok(Analysis::by_value(theorem, green_hackenbush(ROOT, edges), || {
            Survey::new(edges).winning_edge()
        }))
    }

    fn working(&self, edges: &Vec<Edge>, _: &[u64]) -> String {
        let survey = Survey::new(edges);
        let mut parts = Vec::new();
        for Branch { edge, value } in survey.branches(ROOT) {
            let (one, other) = edges[edge];
            parts.push(Term { name: format!("branch {one},{other}"), value });
        }
        let loops = survey.loops(ROOT).count() as u64;
        if loops > 0 {
            parts.push(Term { name: count(loops, "loop"), value: loops % 2 });
        }
        let reason = "\
            Fuse each cycle to a point: its edges become loops, each worth 1. Any other edge starts a branch,\n\
            worth 1 more than the xor of what stands on it. At the root, that leaves:";
        working::xor(reason, &parts)
    }
}

fn path(from: usize, edges: usize) -> Vec<Edge> {
    (from..from + edges).map(|vertex| (vertex, vertex + 1)).collect()
}

fn cycle(from: usize, edges: usize) -> Vec<Edge> {
    [path(from, edges - 1), vec![(from + edges - 1, from)]].concat()
}

fn star(centre: usize, edges: usize) -> Vec<Edge> {
    (1..=edges).map(|leaf| (centre, centre + leaf)).collect()
}

/// A shape, with one graph for each n.
struct Family {
    name: &'static str,
    graph: fn(usize) -> Vec<Edge>,
}

const FAMILIES: [Family; 8] = [
    Family { name: "path of n", graph: |n| path(ROOT, n) },
    Family {
        name: "paths of n and 3",
        graph: |n| Hackenbush::planted([&path(ROOT, n)[..], &path(ROOT, 3)]),
    },
    Family {
        name: "both, on one edge",
        graph: |n| [path(ROOT, 1 + n), vec![(2, n + 3)], path(n + 3, 2)].concat(),
    },
    Family { name: "n single edges", graph: |n| star(ROOT, n) },
    Family { name: "n loops", graph: |n| vec![(ROOT, ROOT); n] },
    Family { name: "cycle of n", graph: |n| cycle(ROOT, n) },
    Family { name: "cycle of n, on one edge", graph: |n| [path(ROOT, 1), cycle(2, n)].concat() },
    Family {
        name: "cycle of n, under a path of 2",
        graph: |n| [cycle(ROOT, n), path(n, 2)].concat(),
    },
];

/// Draws what grows from `vertex`. An edge to a vertex that is drawn already closes a cycle.
fn outline(vertex: usize, edges: &mut Vec<Edge>, drawn: &mut Vec<usize>) -> String {
    let mut text = String::new();
    let touches = |&(one, other): &Edge| one == vertex || other == vertex;
    drawn.push(vertex);
    // The edges that go back come first, so that each cycle closes at its far end.
    let far_end = |&(one, other): &Edge| one + other - vertex;
    while let Some(index) = edges
        .iter()
        .positions(touches)
        .min_by_key(|&index| !drawn.contains(&far_end(&edges[index])))
    {
        let next = far_end(&edges.remove(index));
        if drawn.contains(&next) {
            text += &format!("\n+- back to {next}");
        } else {
            let above = outline(next, edges, drawn);
            let rail = if edges.iter().any(touches) { "|  " } else { "   " };
            text += &format!("\n+- {next}{}", above.replace('\n', &format!("\n{rail}")));
        }
    }
    text
}
