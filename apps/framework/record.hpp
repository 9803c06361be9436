// A result as keys and values, and how a value is spelled in text, CSV, JSON and LaTeX.
#pragma once

#include <pursuit/invariants_number.hpp>
#include <pursuit/named_board.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace pursuit::cli {

/// Text that is JSON already, for values that nest.
struct Json {
    std::string text;
};

class Value {
public:
    using List = std::vector<Value>;

    /// Never: `null` in JSON, infinity in LaTeX, and the word elsewhere.
    Value() = default;
    template <std::integral Whole> Value(Whole number) : content_(static_cast<std::int64_t>(number)) {
        if (std::unsigned_integral<Whole> && static_cast<std::int64_t>(number) < 0)
            content_ = Json{std::to_string(number)};
    }
    Value(Number number);
    Value(double number);  ///< An infinite one is never.
    Value(std::string text) : content_(std::move(text)) {}
    Value(std::string_view text) : Value(std::string(text)) {}
    Value(const char* text) : Value(std::string(text)) {}
    Value(Json json) : content_(std::move(json)) {}
    Value(List list) : content_(std::move(list)) {}
    template <class T> Value(const std::vector<T>& list) : content_(List(list.begin(), list.end())) {}
    template <class T> Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}

    /// For people: a list's members are parted by spaces, and a fraction is rounded to `decimals`.
    std::string text(int decimals = 2) const;

    /// The same as a cell of a tabular.
    std::string latex(int decimals) const;

    /// One cell, quoted where CSV needs it. Text that a spreadsheet would compute gets an apostrophe.
    void append_csv(std::string& out) const;

    void append_json(std::string& out) const;

private:
    std::string plain() const;

    std::variant<std::monostate, std::int64_t, double, std::string, Json, List> content_;
};

struct Field {
    std::string_view key;  ///< JSON gets it as it is: see `json_key`.
    Value value;
};
using Record = std::vector<Field>;

/// A name that a user chose, as the key of a field that is to be JSON.
std::string json_key(const std::string& name);

/// Appends one object, without a line end.
void append_json(std::string& out, std::span<const Field> record);

/// Spells the vertices of one graph: as numbers if all its names are whole numbers, and else as text.
class VertexNames {
public:
    /// O(n). `graph` must outlive this.
    explicit VertexNames(const NamedBoard& graph);

    Value operator()(Vertex vertex) const;
    Value operator()(std::span<const Vertex> vertices) const;

private:
    const NamedBoard* graph_;
    bool numeric_;
};

/// "robber" or "cops".
std::string_view side_name(Side side);

/// "1 cop", "2 cops": for a noun whose plural adds an s.
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace pursuit::cli
