use super::hackenbush_move::Survey;
use crate::prelude::*;

const ROOT: usize = Hackenbush::ROOT;
const LAST_VERTEX: u64 = 1_000_000;

impl Lab for Hackenbush {
    const NAME: &str = "hackenbush";
    const RULES: &str =
        "Delete an edge of the graph, and all that it cuts off from the root, vertex 1.";
    const EXAMPLE: &str = "1,2 2,3 2,4 3,4";
    const PROBLEMS: &[&str] = &["poj3710", "ipsc2003g"];
    const MOVE_FORM: &str = "the two ends of the edge to delete (`2 3`)";

    fn open(request: &mut Request) -> Result<Opened> {
        let edges = request.edges(LAST_VERTEX)?;
        let mut standing = Hackenbush::standing(edges.clone()).into_iter();
        if let Some((one, other)) = edges.iter().find(|&&edge| standing.next() != Some(edge)) {
            bail!("the edge {one},{other} is not connected to the root, vertex 1");
        }
        Opened::at(Hackenbush, edges)
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        let most = request.up_to(8, 1..=100)? as usize;
        let mut filler = Filler::of_values(Hackenbush, request);
        let shows = filler.shows;
        let mut values = vec![Vec::new(); FAMILIES.len()];
        for (n, (row, (_, graph))) in (1..=most).cartesian_product(FAMILIES.iter().enumerate()) {
            values[row].push(filler.value(&graph(n))?);
        }
        let (rows, columns) =
            (Axis::new("graph", FAMILIES.map(|(name, _)| name)), Axis::new("n", 1..=most));
        let grid = Grid { shows, rows, columns, values };
        Ok(filler.finish(&shows.title("small graphs in Green Hackenbush"), Body::Grid(grid)))
    }

    fn show(&self, edges: &Vec<Edge>) -> (String, String) {
        let picture = match edges.len() {
            0..=30 => {
                format!("{ROOT} (root){}", outline(ROOT, &mut edges.clone(), &mut Vec::new()))
            }
            _ => draw::lines(edges.chunks(8).map(spaced_pairs)),
        };
        (spaced_pairs(edges), picture)
    }

    fn read_move(&self, edges: &Vec<Edge>, typed: &[u64]) -> Result<usize> {
        let [a, b] = takes::exactly(typed)?;
        let joins = |&(one, other): &Edge| [(a, b), (b, a)].contains(&(one as u64, other as u64));
        edges.iter().position(joins).with_context(|| format!("no edge joins {a} and {b}"))
    }

    fn name_move(&self, edges: &Vec<Edge>, &index: &usize) -> (Vec<u64>, String) {
        let (one, other) = edges[index];
        let typed = vec![one.min(other) as u64, one.max(other) as u64];
        (typed, format!("delete the edge {one},{other}"))
    }

    fn solve(&self, edges: &Vec<Edge>) -> Result<Analysis<usize>> {
        let theorem = "the colon and fusion principles";
        Ok(Analysis::by_value(theorem, common::green_hackenbush(ROOT, edges), || {
            Survey::new(edges).winning_edge()
        }))
    }

    fn working(&self, edges: &Vec<Edge>, _: &[u64]) -> String {
        let survey = Survey::new(edges);
        let branch =
            |(edge, value)| (format!("branch {}", spaced_pairs(&edges[edge..=edge])), value);
        let mut parts = survey.branches(ROOT).map(branch).collect_vec();
        let loops = survey.loops(ROOT).count() as u64;
        parts.extend((loops > 0).then(|| (count(loops, "loop"), loops % 2)));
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

/// A name, and the graph of that shape for a given n.
type Family = (&'static str, fn(usize) -> Vec<Edge>);

const FAMILIES: [Family; 8] = [
    ("path of n", |n| path(ROOT, n)),
    ("paths of n and 3", |n| Hackenbush::planted([&path(ROOT, n)[..], &path(ROOT, 3)])),
    ("both, on one edge", |n| [path(ROOT, 1 + n), vec![(2, n + 3)], path(n + 3, 2)].concat()),
    ("n single edges", |n| star(ROOT, n)),
    ("n loops", |n| vec![(ROOT, ROOT); n]),
    ("cycle of n", |n| cycle(ROOT, n)),
    ("cycle of n, on one edge", |n| [path(ROOT, 1), cycle(2, n)].concat()),
    ("cycle of n, under a path of 2", |n| [cycle(ROOT, n), path(n, 2)].concat()),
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
