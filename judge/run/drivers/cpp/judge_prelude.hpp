// What every C++ answer is compiled after, as a precompiled header.
//
// Headers that few answers use are left out, and included for those that mention them: the compiler instantiates a
// precompiled header's pending templates again for each file, and <regex> and its like would double that cost.
#ifndef JUDGE_PRELUDE_HPP
#define JUDGE_PRELUDE_HPP

// libc++ drops what later standards removed, and libstdc++ keeps it.
#define _LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION

#include <algorithm>
#include <any>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>
#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

#include "judge_values.hpp"

// Two helpers of libstdc++ that answers call. libc++ has no __lg, and its own __gcd refuses signed numbers.
#ifdef _LIBCPP_VERSION
namespace std {
template <class T> constexpr T judge_gcd(T a, T b) { return b == 0 ? a : std::judge_gcd<T>(b, a % b); }

template <class T> constexpr T judge_lg(T n) {
    return n == 0 ? T(-1) : T(63 - __builtin_clzll(static_cast<make_unsigned_t<T>>(n)));
}
}  // namespace std
#define __gcd judge_gcd
#define __lg judge_lg
#endif

// C++20 removed `cin >> (text + 1)`, which contest programs use. Needing a conversion makes this the last resort.
#if __cplusplus >= 202002L
namespace std {
struct JudgeText {
    char *start;
    JudgeText(char *text) : start(text) {}
};

inline istream &operator>>(istream &stream, JudgeText text) {
    if (string word; stream >> word) strcpy(text.start, word.c_str());
    return stream;
}
}  // namespace std
#endif

// These surround what must stay outside the namespace that an answer is sometimes put in.
#define JUDGE_LEAVE
#define JUDGE_RETURN

using namespace std;

#endif
