#include "framework/questions.hpp"

#include "framework/console.hpp"
#include "framework/output.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/table_file.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <utility>

namespace pursuit::cli {
namespace {

/// Throws unless every rule that was typed is one of the table's. Those left out are taken from it.
void require_table_rules(const Arguments& arguments, const Rules& typed, const Rules& saved) {
    const auto require = [&](std::string_view option, const Rules& changed) {
        if (changed != saved)
            throw InvalidInput(
                fmt::format("--{} contradicts {}, whose rules are: {}; leave it out, or solve again", option,
                            *arguments.text("table"), to_string(saved)));
    };
    for (const auto& [option, value] : arguments.given()) {
        Rules changed = saved;
        if (option == "lazy") changed.movers = 1;
        else if (option == "robber-graph") changed.robber_graph = typed.robber_graph;
        else if (std::ranges::count(rule_options(), option, &RuleOption::name) > 0)
            set_rule(changed, option, value.value_or(""));
        require(option, changed);
    }
}

}  // namespace

Questions::Questions(const Arguments& arguments)
    : arguments_(&arguments), settings_(arguments), options_(settings_.options()) {
    if (const auto file = arguments.text("table")) load_table(*file);
    else graphs_.emplace(arguments);
    rules_name_ = arguments.has("drunk") ? "drunk" : to_string(options_.rules);
}

void Questions::load_table(const std::string& file) {
    arguments_->refuse_both("table", "family");
    arguments_->refuse_both("table", "edges");
    arguments_->refuse_both("table", "apply");
    if (const auto files = arguments_->operands(); !files.empty())
        throw InvalidInput(fmt::format("--table holds its own graph; leave out {}", files.front()));

    io::Table saved = io::load_table(file, options_);
    options_ = settings_.options_for(saved.graph);
    require_table_rules(*arguments_, options_.rules, saved.solution.rules());
    const std::size_t cops = saved.solution.cops();
    if (const auto typed = arguments_->range("cops"); typed && *typed != Range{cops, cops})
        throw InvalidInput(
            fmt::format("--cops {} contradicts {}, which is for {}; leave it out, or solve again",
                        *arguments_->text("cops"), file, counted(cops, "cop")));
    options_.rules = saved.solution.rules();
    options_.cops = cops;
    table_ = saved.solution;
    ahead_ = std::move(saved.graph);
}

bool Questions::next() {
    if (error_ahead_) std::rethrow_exception(std::exchange(error_ahead_, {}));
    const auto asked = std::chrono::steady_clock::now();
    graph_ = std::exchange(ahead_, {});
    if (!graph_ && graphs_) graph_ = graphs_->next();
    if (!graph_) return false;
    ++index_;
    if (!table_ && options_.rules.robber_graph) guard([&] { options_ = settings_.options_for(*graph_); });
    started_ = std::chrono::steady_clock::now();
    // Building a large member of a family counts against its time limit. Waiting for input does not.
    if (!graph_->parameters.empty()) started_ = std::min(started_, asked + std::chrono::milliseconds(500));
    return true;
}

void Questions::only(std::string_view taker) {
    if (taker.empty()) taker = arguments_->app().name;
    if (!next()) throw InvalidInput(fmt::format("the input holds no graph, and {} needs one", taker));
    if (alone()) return;
    if (error_ahead_) std::rethrow_exception(error_ahead_);
    throw InvalidInput(fmt::format("the input holds more than one graph, and {} takes one", taker));
}

bool Questions::alone() {
    if (index_ > 1 || ahead_ || error_ahead_) return false;
    const auto before = std::chrono::steady_clock::now();
    try {
        if (graphs_) ahead_ = graphs_->next();
    } catch (const std::exception&) {
        // The present graph still gets its answer.
        error_ahead_ = std::current_exception();
    }
    started_ += std::chrono::steady_clock::now() - before;
    return !ahead_ && !error_ahead_;
}

Options Questions::options() const {
    Options now = options_;
    if (now.time_limit) {
        // Whole milliseconds, so that a message about the first call names the limit as it was typed.
        const auto spent =
            std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() - started_);
        now.time_limit =
            std::max<std::chrono::duration<double>>(*now.time_limit - spent, std::chrono::nanoseconds(1));
    }
    if (shows_progress())
        now.progress = [this](const Progress& progress) {
            show_progress([&] {
                return fmt::format("{}: {}, round {}, {:.1f}% of positions won", place(),
                                   counted(progress.cops, "cop"), progress.round, 100 * progress.decided);
            });
        };
    return now;
}

Solution Questions::solution() const {
    const Solution solved = table_ ? *table_ : solve(board(), options());
    return solved.with_limits(options());
}

void Questions::guard(const std::function<void()>& work) {
    show_progress([&] { return place(); });
    try {
        work();
    } catch (const LimitExceeded& error) {
        give_up(error.what());
    } catch (const std::bad_alloc&) {
        give_up("the machine ran out of memory");
    } catch (const InvalidInput& error) {
        throw InvalidInput(fmt::format("{}: {}", place(), error.what()));
    }
}

void Questions::give_up(std::string_view reason) {
    complain(fmt::format("{}: undecided: {}", place(), reason));
    status_ = Status::over_limit;
}

std::string Questions::place() const {
    const std::string label = shortened(graph_->label);
    return index_ == 1 ? label : fmt::format("graph {} ({})", index_, label);
}

}  // namespace pursuit::cli
