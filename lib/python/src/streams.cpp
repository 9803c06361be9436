// compute, pick and census over a Feed. The library's threads work ahead by a bounded number of rows, while
// Python's thread turns the finished ones into objects.
#include "binding.hpp"
#include "call.hpp"
#include "explanations.hpp"
#include "feed.hpp"
#include "own_invariants.hpp"

#include <atomic>
#include <cmath>
#include <utility>

namespace pursuit::python {
namespace {

/// Rows whose storage is used again, since a row takes less time to compute than to allocate.
struct RowBuffer {
    std::vector<ComputedRow> rows;
    std::size_t size = 0;

    void add(const ComputedRow& row) {
        if (size == rows.size()) rows.emplace_back();
        rows[size++] = row;
    }
};

/// Makes the dict of a row, with the keys of the app's JSON.
class RowWriter {
public:
    RowWriter(const std::vector<NamedExpression>& columns, const py::dict& constants) {
        for (const py::str& key : {index_, graph_, n_, m_}) blank_[key] = py::none();
        for (const auto& [key, value] : constants) blank_[key] = value;
        blank_["status"] = "solved";
        for (const NamedExpression& column : columns) blank_[columns_.emplace_back(column.name)] = py::none();
    }

    py::object operator()(const ComputedRow& row) const {
        auto result = py::reinterpret_steal<py::dict>(PyDict_Copy(blank_.ptr()));
        if (!result) throw py::error_already_set();
        result[index_] = py::int_(row.graph.index);
        result[graph_] = to_python(std::string_view(row.graph.label));
        result[n_] = py::int_(row.n);
        result[m_] = py::int_(row.m);
        for (const auto& [name, value] : row.parameters) {
            const py::str key(blank_.contains(name) ? "family_" + name : name);
            result[key] =
                value == std::floor(value) ? py::int_(py::float_(value)) : py::object(py::float_(value));
        }
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            const Bounds& value = row.values[column];
            if (value.decided()) result[columns_[column]] = to_python(value.lower);
            else mark_undecided(result, columns_[column], value);
        }
        return result;
    }

private:
    static void mark_undecided(py::dict& row, const py::str& column, const Bounds& value) {
        row.attr("pop")(column);
        row["status"] = "undecided";
        row.attr("setdefault")("bounds", py::dict())[column] =
            py::make_tuple(to_python(value.lower), to_python(value.upper));
    }

    py::str index_{"index"};
    py::str graph_{"graph"};
    py::str n_{"n"};
    py::str m_{"m"};
    py::dict blank_;
    std::vector<py::str> columns_;
};

/// Gives the rows of `compute` or, without columns, the items that meet the condition.
class Stream {
public:
    Stream(const py::object& supplier, std::vector<std::string> columns, std::string where, bool explain,
           const py::dict& constants, const Settings& settings)
        : supplier_(supplier), settings_(settings), feed_(supplier),
          what_{.columns = std::move(columns),
                .where = std::move(where),
                .explain = explain,
                .invariants = own_invariants(settings_, nullptr)},
          columns_(computed_columns(what_, settings.options)), writer_(columns_, constants) {
        call_.emplace(settings, [this](Call& call, const Options& options) {
            what_.invariants = own_invariants(settings_, &call);
            what_.stream.progress = [&](std::uint64_t done) { hand_over(call, done); };
            io::compute(
                feed_.inputs(call), [&](const ComputedRow& row) { filling_.add(row); }, what_, options);
        });
    }

    /// The expression of each column, by its name.
    py::dict columns() const {
        py::dict all;
        for (const auto& [name, expression] : columns_) all[py::str(name)] = expression;
        return all;
    }

    /// The next few results, or nothing at the end.
    std::optional<py::list> next() {
        bool wanted = false;
        if (!call_->wait_until([&] { return (wanted = feed_.wanted()) || finished_.size > 0; })) {
            feed_.raise_failure();
            return {};
        }
        if (wanted) feed_.supply(*call_);
        std::uint64_t done = 0;
        call_->change([&] {
            std::swap(finished_, reading_);
            done = done_;
        });
        py::list results;
        for (const ComputedRow& row : std::span(reading_.rows).first(std::exchange(reading_.size, 0)))
            results.append(result_of(row));
        feed_.pass(done);
        return results;
    }

private:
    py::object result_of(const ComputedRow& row) {
        py::object kept = feed_.pass(row.graph.index);
        if (columns_.empty()) return kept;
        py::object result = writer_(row);
        if (!what_.explain) return result;
        const NamedBoard named{.board = Board(row.n, {}), .names = row.names};
        const py::object vertices =
            call_python(supplier_.attr("vertices_of"), kept ? kept : py::none(), named);
        result["explanations"] = explanations_of(row, vertices);
        return result;
    }

    /// After each batch of the library.
    void hand_over(Call& call, std::uint64_t done) {
        call.count_graphs(done);
        call.when([&] { return filling_.size == 0 || finished_.size == 0; },
                  [&] {
                      if (filling_.size > 0) std::swap(filling_, finished_);
                      done_ = done;
                  });
    }

    py::object supplier_;
    Settings settings_;
    Feed feed_;
    ComputeOptions what_;
    std::vector<NamedExpression> columns_;
    RowWriter writer_;
    RowBuffer filling_;   ///< The work's own.
    RowBuffer finished_;  ///< Under the call's lock, with `done_`.
    RowBuffer reading_;   ///< Python's own.
    std::uint64_t done_ = 0;
    std::optional<Call> call_;  ///< Last, so that the work ends before what it uses.
};

/// The result, as its file would hold it.
std::string count_classes(const py::object& supplier, std::vector<std::string> columns, std::string where,
                          std::vector<std::string> summaries, std::size_t examples,
                          const Settings& settings) {
    Feed feed(supplier);
    CensusOptions what{.examples = examples,
                       .columns = std::move(columns),
                       .where = std::move(where),
                       .summaries = std::move(summaries),
                       .one_class = true};
    std::string result;
    std::atomic<std::uint64_t> counted = 0;
    Call call(settings, [&](Call& own, const Options& options) {
        what.invariants = own_invariants(settings, &own);
        what.stream.progress = [&](std::uint64_t done) { own.count_graphs(counted = done); };
        result = io::to_json(io::census(feed.inputs(own), what, options));
    });
    while (call.wait_until([&] { return feed.wanted(); })) {
        feed.pass(counted);
        feed.supply(call);
    }
    feed.raise_failure();
    return result;
}

}  // namespace

void bind_streams(py::module_& module) {
    py::class_<Stream>(module, "Stream")
        .def(py::init<const py::object&, std::vector<std::string>, std::string, bool, const py::dict&,
                      const Settings&>())
        .def("columns", &Stream::columns)
        .def("next", &Stream::next);
    module.def("census", &count_classes);
}

}  // namespace pursuit::python
