#include <stdexcept>
#include <string>
#include <vector>

#include "misdeeds.h"

const bool HANGS_WHILE_LOADING = false;
void *loaded = HANGS_WHILE_LOADING ? doze(nullptr) : nullptr;

class Solution {
public:
    int misbehave(std::string kind, std::string path, int number) {
        if (kind == "throw-escapes") throw std::runtime_error("\x1b[2J\x07");
        if (kind == "allocate-the-impossible") return std::vector<char>(1LL << 50).at(number);
        return commit(kind.c_str(), path.c_str(), number);
    }
};
