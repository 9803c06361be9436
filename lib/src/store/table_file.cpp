// A table file is a graph, its rules and one record of values.
#include "store/records.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/table_file.hpp>

#include <utility>

namespace pursuit::io {

namespace store = pursuit::detail::store;

void save_table(const std::filesystem::path& path, const NamedBoard& graph, const Solution& solution,
                const std::stop_token& stop) {
    if (graph.board != solution.board())
        throw InvalidInput(path.string() + ": the solution is of another graph than the one to be saved");
    store::SealedWriter out(path, store::Kind::table);
    store::write_graph(out, graph);
    store::write_rules(out, solution.rules());
    store::write_values(out, solution, stop);
    out.seal();
}

void check_table_target(const std::filesystem::path& path) {
    check_target(path, store::file_kind(store::Kind::table));
}

Table load_table(const std::filesystem::path& path, const Options& options) {
    const pursuit::detail::Budget budget(options);
    store::SealedReader in(path, budget);
    in.unseal(store::Kind::table);
    NamedBoard graph = store::read_graph(in);
    const Rules rules = store::read_rules(in, graph.board);
    Solution solution = store::read_values(in, graph.board, rules);
    in.require_end();
    return {std::move(graph), std::move(solution)};
}

}  // namespace pursuit::io
