// expect: wrong-answer input [0,0] problem knight-moves
int x1, y1;

int main() {
    ios::sync_with_stdio(false);
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    cin >> x1 >> y1;
    cout << x1 + y1 + 1 << '\n';
}
