// pursuit search: one search for each order or each input graph, and the graphs that they find.
#include "finding/interruption.hpp"
#include "finding/search_request.hpp"
#include "framework/console.hpp"
#include "framework/graph_output.hpp"
#include "framework/input.hpp"
#include "framework/output.hpp"
#include "survey/request.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

namespace pursuit::cli {
namespace {

std::string describe_standing(const SearchResult& best) {
    const std::string steps = counted(best.steps, "step");
    if (best.value) return fmt::format("{}, best value {}", steps, to_string(*best.value));
    return best.nearest ? fmt::format("{}, least distance {:.3g}", steps, best.distance) : steps;
}

std::string describe_miss(const SearchResult& result) {
    std::string text =
        fmt::format("no graph was found in {}, which proves nothing", counted(result.steps, "step"));
    if (result.nearest)
        text += fmt::format("; the nearest, at distance {:.3g}, was {}", result.distance,
                            result.nearest->order() <= 64 ? io::to_graph6(*result.nearest) : "a graph");
    if (!result.nearest_values.empty()) text += ", on which " + result.nearest_values;
    return text;
}

class Searches {
public:
    Searches(const Arguments& arguments, const Settings& settings, SearchOptions what,
             const GraphPrinter& print_graph)
        : settings_(settings), what_(std::move(what)), print_graph_(print_graph) {
        const Format format = output_format(arguments);
        if (format == Format::text) return;
        std::vector<Column> columns{{"index"}, {"graph"}, {"n"}, {"m"}, {"rules"}, {"status"}};
        if (!what_.maximize.empty() || !what_.minimize.empty()) columns.push_back({"value"});
        columns.insert(columns.end(), {{"seed"}, {"steps"}});
        sheet_.emplace(format, std::move(columns)).print_headings();
    }

    void from_order(std::size_t order) {
        run(fmt::format("order {}", order), {}, settings_.options(),
            [&](const Options& options) { return search(order, what_, options); });
    }

    void from_graph(const NamedBoard& start) {
        const std::string name = fmt::format("graph {} ({})", searches_ + 1, shortened(start.label));
        run(name, {.names = start.names, .coordinates = start.coordinates}, settings_.options_for(start),
            [&](const Options& options) { return search(start.board, what_, options); });
    }

    Status conclude() const {
        if (searches_ == 0) complain("there was no graph to start from; to start from nothing, give --order");
        return searches_ > 0 && found_ == searches_ ? Status::answered : Status::over_limit;
    }

private:
    void run(const std::string& name, NamedBoard found, Options options,
             const std::function<SearchResult(const Options&)>& call) {
        ++searches_;
        const Interruption interruption;
        options.stop = interruption.token();
        SearchResult result;
        what_.progress = [&](const SearchResult& best) {
            result = best;
            show_progress([&] { return fmt::format("{}: {}", name, describe_standing(best)); });
        };
        try {
            result = call(options);
        } catch (const Cancelled&) {
            warn(name + ": interrupted");
        } catch (const LimitExceeded& limit) {
            return complain(fmt::format("{}: {}", name, limit.what()));
        } catch (const InvalidInput& error) {
            throw InvalidInput(fmt::format("{}: {}", name, error.what()));
        }
        if (result.undecided > 0)
            warn(fmt::format("{}: a limit kept {} from being taken: {}", name,
                             counted(result.undecided, "step"), result.stopped_by));
        if (!result.graph) return complain(fmt::format("{}: {}", name, describe_miss(result)));
        ++found_;
        found.board = *result.graph;
        found.label = io::to_graph6(found.board);
        if (sheet_) add_row(found, result);
        else print_graph_(found);
    }

    void add_row(const NamedBoard& found, const SearchResult& result) {
        Record row{{"index", searches_},
                   {"graph", found.label},
                   {"n", found.board.order()},
                   {"m", found.board.size()},
                   {"rules", to_string(settings_.options().rules)},
                   {"status", "solved"}};
        if (result.value) row.push_back({"value", *result.value});
        row.insert(row.end(), {{"seed", what_.seed}, {"steps", result.steps}});
        sheet_->add(row);
    }

    const Settings& settings_;
    SearchOptions what_;
    const GraphPrinter& print_graph_;
    std::optional<Sheet> sheet_;
    std::size_t searches_ = 0;
    std::size_t found_ = 0;
};

Status run_search(const Arguments& arguments) {
    const Settings settings(arguments);
    const SearchRequest request = search_request(arguments, settings);
    const bool names_graphs = arguments.has("") || arguments.has("family") || arguments.has("edges");
    if (request.orders.empty() && !names_graphs && isatty(STDIN_FILENO) != 0)
        throw InvalidInput("search needs --order, as in --order 10, or graphs to start from");
    std::optional<Graphs> starts;
    if (request.orders.empty()) starts.emplace(arguments);

    const Status status = print_graphs(arguments, [&](const GraphPrinter& print_graph) {
        Searches searches(arguments, settings, request.what, print_graph);
        for (const std::size_t order : request.orders)
            if (!was_interrupted()) searches.from_order(order);
        for (std::optional<NamedBoard> start; starts && !was_interrupted() && (start = starts->next());)
            searches.from_graph(*start);
        return searches.conclude();
    });
    end_if_interrupted();
    return status;
}

}  // namespace

App search_app() {
    static const std::string steps_help =
        fmt::format("try at most N graphs in each search (default {}, unless there is a --time-limit)",
                    default_search_steps);
    return {
        .name = "search",
        .summary = "find a graph that meets a condition, or a good one",
        .description =
            "A local search among connected graphs: one for each order, or one from each input graph. With "
            "--where alone it ends at the first graph that meets the condition. With --maximize or "
            "--minimize "
            "it writes the best such graph when --steps or --time-limit is spent, or on Ctrl-C. The same "
            "--seed and --steps give the same graph on any number of threads.\n"
            "If a search finds nothing, the exit status is 3. That does not prove that there is no such "
            "graph.",
        .options = {{"order", "RANGE", "the number of vertices, such as 19 or 12..20"},
                    {"where", "CONDITION", "what the graph must meet, such as 'cop_number >= 3 and planar'"},
                    {"maximize", "EXPRESSION", "find a graph on which this is large"},
                    {"minimize", "EXPRESSION", "find a graph on which this is small"},
                    {"steps", "N", steps_help},
                    {"format", "graph6|csv|json", "csv and json add the value, the seed and the steps"},
                    graph_format_option,
                    {"no-scores", "", "follow plain differences of values, as a baseline"}},
        .groups = survey_groups(),
        .examples = {{"pursuit search --order 19 --where 'cop_number >= 4'", "The Robertson graph."},
                     {"pursuit search --order 12..14 --where 'cop_number == 2' --maximize capture_time "
                      "--steps 10000",
                      "Long games of two cops."},
                     {"pursuit search --family grid:3 --where planar --maximize m --steps 10000",
                      "A triangulation, from a grid."}},
        .run = run_search};
}

}  // namespace pursuit::cli
