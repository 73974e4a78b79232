// Turns the judge's words into whatever types a C++ answer declares, and its results into JSON.
#ifndef JUDGE_VALUES_HPP
#define JUDGE_VALUES_HPP

#include <array>
#include <cstring>
#include <iostream>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>
#if __cplusplus >= 202002L
#include <span>
#endif

#include "judge_runtime.h"

namespace judge_driver {

template <class, template <class> class, class = void> constexpr bool has = false;
template <class T, template <class> class Probe> constexpr bool has<T, Probe, std::void_t<Probe<T>>> = true;
template <class T> using Left = decltype(std::declval<T>()->left);
template <class T> using Next = decltype(std::declval<T>()->next);
template <class T> using Start = decltype(std::declval<T>().start);
template <class T> using PushBack = decltype(std::declval<T>().push_back(std::declval<typename T::value_type>()));
template <class T> using Begin = decltype(std::declval<T>().begin());
template <class T> using Hasher = typename T::hasher;
template <class T> using TupleSize = decltype(std::tuple_size<T>::value);
template <class T> using HasValue = decltype(std::declval<T>().has_value());

template <class T> constexpr bool is_node = std::is_pointer_v<T> && (has<T, Left> || has<T, Next>);
template <class T> constexpr bool is_simple = std::is_arithmetic_v<T> || is_node<T>;

template <class Node> void *make_node(int64_t word) {
    auto value = static_cast<decltype(Node::val)>(word);
    if constexpr (std::is_aggregate_v<Node> || !std::is_constructible_v<Node, decltype(value)>) {
        auto *node = new Node();
        node->val = value;
        return node;
    } else {
        return new Node(value);
    }
}

template <class Node> int64_t value_of(const void *node) { return static_cast<const Node *>(node)->val; }

template <class Node> void **link_of(void *address, [[maybe_unused]] size_t side) {
    auto *node = static_cast<Node *>(address);
    if constexpr (has<Node *, Left>) {
        return reinterpret_cast<void **>(side != 0 ? &node->right : &node->left);
    } else {
        return reinterpret_cast<void **>(&node->next);
    }
}

template <class T> constexpr JudgeType describe() {
    if constexpr (is_node<T>) {
        using Node = std::remove_const_t<std::remove_pointer_t<T>>;
        return {has<T, Left> ? JUDGE_TREE : JUDGE_LIST, sizeof(void *), make_node<Node>, value_of<Node>, link_of<Node>};
    } else {
        auto category = std::is_same_v<T, bool>       ? JUDGE_BOOL
                        : std::is_same_v<T, char>     ? JUDGE_CHAR
                        : std::is_floating_point_v<T> ? JUDGE_REAL
                        : std::is_signed_v<T>         ? JUDGE_SIGNED
                                                      : JUDGE_UNSIGNED;
        return {category, sizeof(T), nullptr, nullptr, nullptr};
    }
}

template <class T> constexpr JudgeType description = describe<T>();

template <class T> T decode(JudgeKind kind);
template <class T> void encode(const T &value);

template <class T> T decode_text(JudgeKind kind) {
    size_t length = 0;
    const char *text = judge_read_text(kind, &length);
    return T(text, text + length);
}

template <class T> T decode_sequence(JudgeKind kind) {
    using Item = typename T::value_type;
    if constexpr (std::is_same_v<Item, char>) {
        if (kind == 's') return decode_text<T>(kind);
    }
    size_t length = judge_read_length(kind);
    T items;
    // With no spare room, the sanitizer sees a pointer or an iterator that passes the end.
    if constexpr (std::is_same_v<T, std::vector<Item>>) items.reserve(length);
    while (length-- > 0) items.push_back(decode<Item>(kind - JUDGE_LEVEL));
    return items;
}

template <class T> T decode(JudgeKind kind) {
    if constexpr (is_simple<T>) {
        T value;
        judge_read(kind, &description<T>, &value);
        return value;
    } else if constexpr (std::is_same_v<T, std::string>) {
        return decode_text<T>(kind);
    } else if constexpr (has<T, Start>) {
        auto [start, end] = decode<std::pair<decltype(T::start), decltype(T::start)>>(kind);
        return T{start, end};
    } else if constexpr (has<T, PushBack>) {
        return decode_sequence<T>(kind);
    } else if constexpr (has<T, TupleSize>) {
        if (judge_read_length(kind) != std::tuple_size_v<T>) judge_mismatch(kind);
        T items;
        std::apply([kind](auto &...item) { ((item = decode<std::decay_t<decltype(item)>>(kind - JUDGE_LEVEL)), ...); },
                   items);
        return items;
    } else {
        static_assert(is_simple<T>, "the judge cannot supply the type of one of its parameters");
    }
}

template <class T> void encode_items(const T &items) {
    const char *separator = "";
    auto encode_item = [&separator](const auto &item) {
        judge_put(std::exchange(separator, ","));
        judge_driver::encode(item);
    };
    judge_put("[");
    if constexpr (has<T, Begin>) {
        for (const typename T::value_type &item : items) encode_item(item);
    } else {
        std::apply([&encode_item](const auto &...item) { (encode_item(item), ...); }, items);
    }
    judge_put("]");
}

template <class T> void encode(const T &value) {
    if constexpr (is_simple<T>) {
        judge_write(&description<T>, &value);
    } else if constexpr (std::is_convertible_v<T, const char *>) {
        judge_write_text(value, value ? std::strlen(value) : 0);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        judge_write_text(value.empty() ? "" : value.data(), value.size());
    } else if constexpr ((has<T, Begin> && !has<T, Hasher>) || has<T, TupleSize>) {
        judge_driver::encode_items(value);
    } else if constexpr (has<T, HasValue>) {
        value ? judge_driver::encode(*value) : judge_put("null");
    } else {
        static_assert(is_simple<T>, "the judge cannot read the type of its result");
    }
}

// What owns the argument for a parameter of type `T`.
template <class T> struct Owner { using Type = T; };
template <> struct Owner<std::string_view> { using Type = std::string; };
template <> struct Owner<const char *> { using Type = std::string; };
#if __cplusplus >= 202002L
template <class T> struct Owner<std::span<T>> { using Type = std::vector<std::remove_const_t<T>>; };
#endif

template <class Result, class... Parameters> std::tuple<Parameters...> *parameters(Result (*)(Parameters...));
template <class Result, class Class, class... Parameters>
std::tuple<Parameters...> *parameters(Result (Class::*)(Parameters...));
template <class Result, class Class, class... Parameters>
std::tuple<Parameters...> *parameters(Result (Class::*)(Parameters...) const);

}  // namespace judge_driver

// The rest is named in the glue, where the answer's macros are in force.

template <class Function, size_t Position>
using JudgeParameter =
    std::tuple_element_t<Position, std::remove_pointer_t<decltype(judge_driver::parameters(Function()))>>;

template <class Parameter> struct JudgeArgument {
    using Plain = std::decay_t<Parameter>;
    using Owner = typename judge_driver::Owner<Plain>::Type;
    Owner judge_value;

    explicit JudgeArgument(JudgeKind kind) : judge_value(judge_driver::decode<Owner>(kind)) {}

    decltype(auto) judge_pass() {
        if constexpr (std::is_same_v<Plain, const char *>) {
            return judge_value.c_str();
        } else if constexpr (std::is_same_v<Plain, Owner>) {
            return static_cast<Parameter &&>(judge_value);
        } else {
            return Plain(judge_value);
        }
    }
};

inline void judge_flush_streams() {
    std::cout.flush();
    std::clog.flush();
}

// What a call returned, with the list whose first items that counts.
template <class Count, class List> std::pair<Count, const List &> judge_counted(Count count, const List &list) {
    return {count, list};
}

// Makes a call and writes what it gives.
template <class Call> void judge_reply(Call call) {
    if constexpr (std::is_void_v<decltype(call())>) {
        call();
        judge_returned(nullptr);
        judge_put("null");
    } else {
        const auto &result = call();
        if (judge_returned(&result)) judge_driver::encode(result);
    }
}

// `Call` decodes its arguments when it is made, and has a `judge_call` method.
template <class Call>
constexpr JudgeMember judge_member = {
    []() -> void * { return new Call; },
    [](void *call) { static_cast<Call *>(call)->judge_call(); },
    [](void *call) { delete static_cast<Call *>(call); },
};

#endif
