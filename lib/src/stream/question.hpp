// What is asked of every graph of a stream: perhaps a condition, and the values of some expressions.
#pragma once

#include "language/parser.hpp"

#include <pursuit/census.hpp>

namespace pursuit::detail::streams {

using expressions::Item;
using expressions::NodeId;

class Question {
public:
    /// Asks nothing yet. Throws InvalidInput for options that suit no graph, and the members below throw
    /// BadExpression. `stream` and `own` must outlive this.
    Question(const StreamOptions& stream, Options options, std::span<const Invariant> own);
    Question(const Question&) = delete;
    Question& operator=(const Question&) = delete;

    /// Adds to the condition, unless the text is empty. It may name the columns so far.
    void require(std::string_view condition);
    void negate();

    // The columns must come first.
    void add_columns(std::span<const std::string> lists);
    void add_summaries(std::span<const std::string> lists);

    const StreamOptions& stream() const { return stream_; }
    const Options& options() const { return options_; }
    const expressions::Program& program() const { return program_; }
    std::optional<NodeId> condition() const { return condition_; }

    /// The columns, and then the summaries.
    std::span<const Item> items() const { return items_; }
    std::span<const Item> columns() const { return items().first(columns_); }
    std::span<const Item> summaries() const { return items().subspan(columns_); }

    /// Whether `Options::cops` could matter.
    bool takes_cops() const;

private:
    const StreamOptions& stream_;
    Options options_;
    expressions::Program program_;
    std::optional<NodeId> condition_;
    std::vector<Item> items_;
    std::size_t columns_ = 0;
};

std::vector<NamedExpression> named_expressions(std::span<const Item> items);

}  // namespace pursuit::detail::streams
