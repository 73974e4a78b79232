// Doubles a number, which it reads in every usual way, with a contest's habits.
#pragma GCC optimize("O3")
#include <bits/stdc++.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
using namespace std;
#define int long long

int ListNode, TreeNode[1 << 24], runs;
int early = [] { int n; cin >> n; return n; }();

int deep(int n) { volatile int kept = n; return n ? deep(n - 1) + kept - n : 2 * early; }

main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    ios::sync_with_stdio(false);
    rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = min<rlim_t>(stack.rlim_max, 1 << 29);
    assert(setrlimit(RLIMIT_STACK, &stack) == 0);
    assert(++runs == 1 && TreeNode[12345]++ == 0);
    struct stat input;
    fstat(0, &input);
    assert(atoll((char *)mmap(0, input.st_size, PROT_READ, MAP_PRIVATE, 0, 0)) == early);
    char text[64] = {};
    ifstream again("/dev/stdin");
    again >> (text + 1);
    assert(atoll(text + 1) == early);
    cout << deep(300000) << '\n';
}
