//! Libraries and runtimes that some judges have, and that a user's machine may lack.

#[derive(Clone, Copy, Debug)]
pub struct Library {
    pub title: &'static str,
    /// What a program asks for, with spaces between: headers in `<>`, functions, modules or crates.
    names: &'static str,
    pub how_to_get: &'static str,
}

impl Library {
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.names.split(' ')
    }

    pub fn provides(&self, wanted: &str) -> bool {
        self.names().any(|name| match name.strip_suffix("*>") {
            Some(folder) => wanted.starts_with(folder),
            None => wanted == name,
        })
    }
}

pub const GCC: Library = Library {
    title: "GCC's headers",
    names: "<bits/stdc++.h> <bits/extc++.h> <ext/rope> <ext/pb_ds/assoc_container.hpp> \
            <ext/pb_ds/tree_policy.hpp> <ext/pb_ds/priority_queue.hpp>",
    how_to_get: "install GCC, and make it the `c++` on your PATH",
};

pub const NEW_GCC: Library = Library {
    title: "the headers of a new GCC",
    names: "<expected> <flat_map> <flat_set> <format> <generator> <print> <stdfloat>",
    how_to_get: "install GCC 15, and make it the `c++` on your PATH",
};

pub const X86: Library = Library {
    title: "the x86 instructions",
    names: "<emmintrin.h> <immintrin.h> <nmmintrin.h> <x86intrin.h>",
    how_to_get: "check the file on a machine with an x86 processor",
};

pub const WINDOWS: Library = Library {
    title: "the library of Windows",
    names: "<conio.h> <intrin.h> <io.h> <process.h> <tchar.h> <windows.h> <Windows.h> gets_s \
            itoa printf_s scanf_s sprintf_s sscanf_s strcpy_s stricmp strlwr strrev strupr",
    how_to_get: "check the file on Windows, or use only standard headers and functions",
};

pub const ATCODER_LIBRARY: Library = Library {
    title: "the AtCoder Library",
    names: "<atcoder/*>",
    how_to_get: "copy the folder `atcoder` of https://github.com/atcoder/ac-library into \
                 /usr/local/include",
};

pub const BOOST: Library = Library {
    title: "Boost",
    names: "<boost/*>",
    how_to_get: "install your system's package of Boost, such as `libboost-dev`",
};

pub const PYPY: Library = Library {
    title: "PyPy",
    names: "pypyjit __pypy__",
    how_to_get: "install PyPy from https://pypy.org, so that `pypy3` is on your PATH",
};

pub const NUMPY: Library = Library {
    title: "NumPy",
    names: "numpy",
    how_to_get: "install it with `python3 -m pip install numpy`",
};

pub const ATCODER_PACKAGES: Library = Library {
    title: "packages such as SciPy",
    names: "atcoder bitarray gmpy2 more_itertools mpmath networkx numba pandas scipy \
            sortedcontainers sympy",
    how_to_get: "install its package with `python3 -m pip install`",
};

pub const ATCODER_CRATES: Library = Library {
    title: "many crates",
    names: "ac_library alga amplify ascii bitset_fixed bitvec counter easy_ext either fixedbitset \
            hashbag im_rc indexmap itertools_num lazy_static libm maplit memoise multimap nalgebra \
            ndarray num num_bigint num_complex num_derive num_integer num_iter num_rational \
            num_traits once_cell ordered_float pathfinding permutohedron petgraph rand rand_chacha \
            rand_distr rand_pcg regex rustc_hash smallvec superslice text_io",
    how_to_get: "build the program in a cargo project that has this crate, and check the executable",
};
