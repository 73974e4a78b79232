#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    long long best = 0, ending = 0;
    for (long long x; n-- && cin >> x;) {
        ending = max(x, ending + x);
        best = max(best, ending);
    }
    cout << best << endl;
}
