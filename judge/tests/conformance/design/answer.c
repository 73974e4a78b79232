typedef struct {
    int count;
    int numbers[64];
} Ledger;

void ledgerAdd(Ledger* obj, int n) { obj->numbers[obj->count++] = n; }

Ledger* ledgerCreate(int first) {
    Ledger* obj = calloc(1, sizeof *obj);
    ledgerAdd(obj, first);
    return obj;
}

int ledgerLast(Ledger* obj) { return obj->numbers[obj->count - 1]; }

long long ledgerTotal(Ledger* obj) {
    long long total = 0;
    for (int i = 0; i < obj->count; i++) total += obj->numbers[i];
    return total;
}

int* ledgerEntries(Ledger* obj, int* retSize) {
    *retSize = obj->count;
    return obj->numbers;
}

int ledgerHas(Ledger* obj, int n) {
    int found = 0;
    for (int i = 0; i < obj->count; i++) found |= obj->numbers[i] == n;
    return found;
}

double ledgerHalf(Ledger* obj, double x) { return x / 2; }

double* ledgerHalves(Ledger* obj, double xs[], size_t xsSize, size_t* retSize) {
    for (*retSize = 0; *retSize < xsSize; ++*retSize) xs[*retSize] /= 2;
    return xs;
}

bool* ledgerNegate(Ledger* obj, bool* flags, int flagsSize, int* retSize) {
    for (*retSize = 0; *retSize < flagsSize; ++*retSize) flags[*retSize] ^= 1;
    return flags;
}

char ledgerInitial(Ledger* obj, const char* text) { return *text; }

char* ledgerJoin(Ledger* obj, char*** groups, int groupsSize, int* groupsColSize) {
    char* joined = calloc(256, 1);
    for (int i = 0; i < groupsSize; i++) {
        for (int j = 0; j < groupsColSize[i]; j++) strcat(joined, groups[i][j]);
    }
    return joined;
}

struct ListNode* ledgerReverse(Ledger* obj, struct ListNode* head) {
    struct ListNode* reversed = NULL;
    while (head) {
        struct ListNode* rest = head->next;
        head->next = reversed;
        reversed = head;
        head = rest;
    }
    return reversed;
}

struct TreeNode** ledgerChildren(Ledger* obj, struct TreeNode* root, int* retSize) {
    static struct TreeNode* children[2];
    children[0] = root->left;
    children[1] = root->right;
    *retSize = 2;
    return children;
}

void ledgerFree(Ledger* obj) { free(obj); }
