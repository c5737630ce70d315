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
        ("https://www.luogu.com.cn/problem/solution/P1288", "p1288", "luogu"),
        ("https://www.luogu.org/problemnew/show/P1288", "p1288", "luogu"),
        ("https://www.luogu.com.cn/record/list?pid=P1288&page=2", "p1288", "luogu"),
        ("https://www.luogu.com/problem/CF1373B", "cf1373b", "codeforces"),
        ("https://www.luogu.com.cn/problem/AT_dp_k", "at_dp_k", "atcoder"),
        ("https://vjudge.net/problem/%E6%B4%9B%E8%B0%B7-P1288", "p1288", "luogu"),
        ("https://vjudge.net/problem/HDU-1847#author=0", "hdu1847", "hdu"),
        ("https://vjudge.net.cn/problem/POJ-2234", "poj2234", "poj"),
        ("https://cn.vjudge.net/problem/UVA-10404", "uva10404", "uva"),
        ("https://vjudge.net/problem/Gym-104002E", "cf104002e", "codeforces"),
        ("https://acm.hdu.edu.cn/submit.php?pid=1847", "hdu1847", "hdu"),
        ("http://poj.org/submit?problem_id=2234", "poj2234", "poj"),
        ("http://acm.pku.edu.cn/JudgeOnline/problem?id=2234", "poj2234", "poj"),
        ("https://onlinejudge.org/external/104/p10404.pdf", "uva10404", "uva"),
        ("http://www.spoj.pl/SPOJ/problems/QCJ3/en/", "spojqcj3", "spoj"),
        ("http://agc002.contest.atcoder.jp/tasks/agc002_e", "agc002_e", "atcoder"),
        ("https://codeforces.com/gym/104002/problem/E", "cf104002e", "codeforces"),
        ("https://codeforces.com/problemset/gymProblem/104002/E", "cf104002e", "codeforces"),
        ("https://codeforces.com/group/Ab1/contest/100263/problem/A", "cf100263a", "codeforces"),
        (
            "codeforces.com/edu/course/2/lesson/4/1/practice/contest/9/problem/A",
            "cf9a",
            "codeforces",
        ),
        ("https://codeforc.es/contest/1363/problem/C?locale=en", "cf1363c", "codeforces"),
        ("codeforces.com/problemsets/acmsguru/problem/99999/153", "cfsgu153", "codeforces"),
        ("https://cses.fi/problemset/submit/1729/", "cses1729", "cses"),
    ] {
        assert_eq!(problem_at(address), Some((id.into(), judge.parse().unwrap())), "{address}");
    }
}

#[test]
fn an_address_that_names_no_problem_gives_no_id() {
    for address in [
        "https://www.luogu.com.cn/problem/list?keyword=nim",
        "https://www.spoj.com/problems/classical/",
        "https://codeforces.com/contest/1363/problems",
        "https://example.org/?from=poj.org/problem?id=2234",
        // These numbers count inside a contest or a database.
        "https://acm.hdu.edu.cn/contests/contest_showproblem.php?pid=1001&cid=802",
        "https://onlinejudge.org/index.php?option=com_onlinejudge&page=show_problem&problem=1345",
        "https://vjudge.net/contest/123456#problem/A",
        "https://cses.fi/342/task/A",
    ] {
        assert_eq!(problem_at(address), None, "{address}");
    }
}
