#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    long long best = LLONG_MIN, run = 0;
    for (long long x; n-- && cin >> x;) {
        run = max(x, run + x);
        best = max(best, run);
    }
    cout << best << endl;
}
