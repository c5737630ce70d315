//! A statement's address names its problem.

use catalogue::problem_at;

#[test]
fn an_address_gives_the_id_and_the_judge() {
    for (address, id, judge) in [
        ("https://www.luogu.com.cn/problem/P1288?contestId=5#submit", "p1288", "luogu"),
        ("https://www.luogu.com.cn/problem/B2001", "b2001", "luogu"),
        ("https://www.luogu.com.cn/problem/UVA1378", "uva1378", "uva"),
        ("http://acm.hdu.edu.cn/showproblem.php?pid=1847", "hdu1847", "hdu"),
        ("poj.org/problem?id=2234&lang=zh-CN", "poj2234", "poj"),
        ("https://onlinejudge.org/external/118/11859.pdf", "uva11859", "uva"),
        ("https://www.spoj.com/problems/CLK/", "spojclk", "spoj"),
        ("https://ipsc.ksp.sk/2003/real/problems/g.html", "ipsc2003g", "ipsc"),
        ("https://atcoder.jp/contests/dp/tasks/dp_k?lang=en", "dp_k", "atcoder"),
        ("https://codeforces.com/contest/1363/problem/C", "cf1363c", "codeforces"),
        ("https://m1.codeforces.com/problemset/problem/1527/B2", "cf1527b2", "codeforces"),
        ("https://cses.fi/problemset/task/1729/", "cses1729", "cses"),
        ("https://judge.yosupo.jp/problem/nim_product_64", "lc-nim_product_64", "library-checker"),
    ] {
        assert_eq!(problem_at(address), Some((id.into(), judge.parse().unwrap())));
    }
}
