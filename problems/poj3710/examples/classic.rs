//! POJ 3710, trees with rings, by the classic rule for this shape. An odd ring has SG value 1, an
//! even ring has 0, and a tree edge has 1 more than the part above it. O(m + k) per graph.

use proconio::{input, is_stdin_empty};

#[derive(Clone, Default)]
struct Vertex {
    /// The neighbours, and the numbers of the edges to them.
    neighbours: Vec<(usize, usize)>,
    /// The root has depth 1, and 0 marks a vertex that is not reached yet.
    depth: usize,
    value: usize,
}

/// Works out the value of `here`. If it is part of a ring that hangs on an earlier vertex, gives
/// that vertex.
fn search(graph: &mut [Vertex], used: &mut [bool], here: usize, depth: usize) -> Option<usize> {
    graph[here].depth = depth;
    let mut hook = None;
    while let Some((there, edge)) = graph[here].neighbours.pop() {
        // Mark edges, not parents: a doubled edge is a ring of length 2.
        if used[edge] {
            continue;
        }
        used[edge] = true;
        let ring_hook = if graph[there].depth == 0 {
            search(graph, used, there, depth + 1)
        } else {
            let ring_length = depth - graph[there].depth + 1;
            graph[there].value ^= ring_length % 2;
            Some(there)
        };
        match ring_hook {
            None => graph[here].value ^= graph[there].value + 1,
            Some(vertex) if vertex != here => hook = Some(vertex),
            Some(_) => {}
        }
    }
    hook
}

fn root_value(vertices: usize, edges: &[(usize, usize)]) -> usize {
    let mut graph = vec![Vertex::default(); vertices + 1];
    for (edge, &(one, other)) in edges.iter().enumerate() {
        graph[one].neighbours.push((other, edge));
        graph[other].neighbours.push((one, edge));
    }
    search(&mut graph, &mut vec![false; edges.len()], 1, 1);
    graph[1].value
}

fn main() {
    while !is_stdin_empty() {
        input! { graphs: usize }
        let mut total = 0;
        for _ in 0..graphs {
            input! { vertices: usize, count: usize, edges: [(usize, usize); count] }
            total ^= root_value(vertices, &edges);
        }
        println!("{}", if total == 0 { "Harry" } else { "Sally" });
    }
}
