// The public face of the families: a cursor over a specification's members and their samples, which puts
// the specification in front of every message.
#include <pursuit/errors.hpp>
#include <pursuit/families.hpp>

#include "families/term.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace pursuit {
namespace {

template <class Work> auto about_family(std::string_view spec, Work work) {
    const auto located = [&](const std::exception& error) {
        std::string message = fmt::format("family '{:.100}': {}", spec, error.what());
        std::ranges::replace(message, '\n', ' ');
        return message;
    };
    try {
        return work();
    } catch (const InvalidInput& error) {
        throw InvalidInput(located(error));
    } catch (const LimitExceeded& error) {
        throw LimitExceeded(error.limit, located(error));
    }
}

// However tight the limits on the games are, a small graph is built, and so gets its line of results.
Options limits_for_building(const Options& limits) {
    Options own{.memory = limits.memory, .time_limit = limits.time_limit, .stop = limits.stop};
    if (own.memory) own.memory = std::max<std::uint64_t>(*own.memory, 16'000'000);
    if (own.time_limit) own.time_limit = std::max(*own.time_limit, std::chrono::duration<double>(0.5));
    return own;
}

/// Appends a parameter, with a number after its name if that is taken.
void add_parameter(std::vector<Parameter>& all, Parameter added) {
    const std::string stem = added.name;
    for (int use = 2; std::ranges::count(all, added.name, &Parameter::name) > 0; ++use)
        added.name = fmt::format("{}_{}", stem, use);
    all.push_back(std::move(added));
}

bool is_sample(const NamedBoard& graph) {
    return std::ranges::count(graph.parameters, "sample", &Parameter::name) > 0;
}

/// Gives a member the names of the vertices that it has `kept` of `graph`, and to the others free numbers.
void inherit(NamedBoard& member, const NamedBoard& graph, std::span<const Vertex> kept) {
    if (kept.size() == graph.board.order()) member.start = graph.start;
    if (graph.names.empty() || kept.empty()) return;
    for (const Vertex vertex : kept) member.names.push_back(graph.names[vertex]);
    if (kept.size() == member.board.order()) return;
    const std::set<std::string_view> taken(graph.names.begin(), graph.names.end());
    for (std::size_t number = graph.board.order(); member.names.size() < member.board.order(); ++number)
        if (!taken.contains(std::to_string(number))) member.names.push_back(std::to_string(number));
}

}  // namespace

struct Family::Cursor {
    std::string spec;
    detail::families::Specification parsed;
    Sampling sampling;
    Options limits;
    std::size_t samples_taken = 0;  // of the term's present member
    bool finished = false;
    bool had_member = false;
    std::optional<NamedBoard> given{};  // G
    std::string given_label{};          // what stands for it in a label,
    std::string given_sample{};         // and at the label's end

    static Cursor at_start(std::string_view text, Sampling drawing, const Options& means) {
        return about_family(text, [&] {
            if (drawing.samples == 0) throw InvalidInput("0 samples were asked for; ask for at least 1");
            auto whole = detail::families::parse_specification(text);
            if (!whole.term.random()) drawing.samples = 1;
            return Cursor{std::string(text), std::move(whole), drawing, limits_for_building(means)};
        });
    }

    // A label should be a specification of the member. Where none could be, it must not be one of another.
    void give(NamedBoard graph) {
        had_member = true;  // none is no mistake here
        given_label = graph.label.empty() ? "G" : graph.label;
        if (detail::families::from_graph6(graph.label) == graph.board) given_label.insert(0, "graph6:");
        if (is_sample(graph)) {
            const std::size_t mark = std::min(given_label.find('#'), given_label.size());
            if (!parsed.term.random() && parsed.term.uses_of_given() == 1) {
                given_sample = given_label.substr(mark);
                given_label.resize(mark);
            } else if (mark == given_label.size()) {
                given_label += "#1";
            }
        }
        given = std::move(graph);
    }

    std::size_t sample() const { return parsed.sample.value_or(1) + samples_taken - 1; }

    // Steps to the next graph, if there is one.
    bool advance() {
        if (!finished && samples_taken > 0 && parsed.term.advance_choices()) return true;
        if (!finished && samples_taken == sampling.samples) {
            finished = true;  // also if the step throws
            finished = !about_family(spec, [&] { return parsed.term.advance(); });
            samples_taken = 0;
        }
        ++samples_taken;
        return !finished;
    }

    std::vector<Parameter> parameters() const {
        std::vector<Parameter> own;
        parsed.term.list_parameters(own);
        if (parsed.term.random()) own.push_back({"sample", detail::families::real(sample())});
        std::vector<Parameter> all = given ? given->parameters : std::vector<Parameter>{};
        for (Parameter& parameter : own) add_parameter(all, std::move(parameter));
        return all;
    }

    detail::families::Figure figure(const detail::Budget& budget) {
        budget.check();
        detail::families::Setting setting{.seed = sampling.seed, .sample = sample()};
        if (!given) return parsed.term.plan(setting, budget).build(budget);
        const auto at_hand = detail::families::given(given->board, given->coordinates);
        setting.given = &at_hand;
        if (is_sample(*given)) setting.drawn = std::uint64_t{1} << 32;  // past those that went into it
        return parsed.term.plan(setting, budget).build(budget);
    }

    // Empty if an operand lacks the edge or the vertex that is to be chosen.
    std::optional<NamedBoard> build(const detail::Budget& budget) {
        std::string label = parsed.term.label(given_label) + given_sample;
        if (parsed.sample || sampling.samples > 1) label += fmt::format("#{}", sample());
        detail::families::Figure built;
        const bool had_one_before = std::exchange(had_member, true);  // one that is too large counts
        try {
            built = about_family(label, [&] { return figure(budget); });
        } catch (const detail::families::NoSuchChoice&) {
            had_member = had_one_before;
            return std::nullopt;
        } catch (const InvalidInput& refusal) {
            if (!given) throw;
            finished = true;
            throw BadGraph(refusal.what());
        }
        NamedBoard member{.board = std::move(built.board),
                          .label = std::move(label),
                          .coordinates = std::move(built.picture),
                          .parameters = parameters()};
        if (given && (given->start || !given->names.empty()))
            inherit(member, *given, parsed.term.inherited_vertices(given->board.order()));
        return member;
    }
};

Family::Family(std::string_view spec, Sampling sampling)
    : Family(spec, sampling, detail::Budget::unlimited().remaining()) {}

Family::Family(std::string_view spec, Sampling sampling, const Options& limits)
    : Family(std::make_unique<Cursor>(Cursor::at_start(spec, sampling, limits))) {
    about_family(spec, [&] {
        if (cursor_->parsed.term.uses_of_given() > 0)
            throw InvalidInput("G is the graph at hand, and here there is none; name a family in its place, "
                               "or give graphs and `apply` this to them");
    });
}

Family::Family(std::unique_ptr<Cursor> cursor) : cursor_(std::move(cursor)) {}
Family::Family(Family&&) noexcept = default;
Family& Family::operator=(Family&&) noexcept = default;
Family::~Family() = default;

std::vector<std::string> Family::parameter_names() const {
    std::vector<std::string> names;
    for (Parameter& parameter : cursor_->parameters()) names.push_back(std::move(parameter.name));
    return names;
}

std::optional<NamedBoard> Family::next() {
    const detail::Budget budget(cursor_->limits);
    while (cursor_->advance())
        if (auto member = cursor_->build(budget)) return member;
    return about_family(cursor_->spec, [&] {
        if (!std::exchange(cursor_->had_member, true))
            throw InvalidInput("there is no such edge or vertex to choose; they are numbered from 0");
        return std::nullopt;
    });
}

Operation::Operation(std::string_view spec, Sampling sampling)
    : Operation(spec, sampling, detail::Budget::unlimited().remaining()) {}

Operation::Operation(std::string_view spec, Sampling sampling, const Options& limits)
    : start_(std::make_shared<Family::Cursor>(Family::Cursor::at_start(spec, sampling, limits))) {}

Family Operation::of(NamedBoard graph) const {
    auto cursor = std::make_unique<Family::Cursor>(*start_);
    cursor->give(std::move(graph));
    return Family(std::move(cursor));
}

Operation::Source Operation::of_each(Source graphs) const {
    return [operation = *this, graphs = std::move(graphs),
            members = std::make_shared<std::optional<Family>>()]() -> std::optional<NamedBoard> {
        while (true) {
            if (*members)
                if (auto member = (*members)->next()) return member;
            members->reset();
            auto graph = graphs();
            if (!graph) return {};
            *members = operation.of(std::move(*graph));
        }
    };
}

std::vector<std::string> Operation::parameter_names(const std::vector<std::string>& of_graph) const {
    NamedBoard graph;
    for (const std::string& name : of_graph) graph.parameters.push_back({name});
    return of(std::move(graph)).parameter_names();
}

NamedBoard family_member(std::string_view spec, std::uint64_t seed) {
    const auto refuse_if = [&](auto has_several) {
        about_family(spec, [&] {
            if (has_several())
                throw InvalidInput(
                    "it has several members; name one, or go through them with pursuit::Family");
        });
    };
    refuse_if([&] { return detail::families::parse_specification(spec).term.advance(); });
    Family family(spec, {.seed = seed});
    NamedBoard member = *family.next();
    refuse_if([&] { return family.next().has_value(); });  // another choice
    return member;
}

std::vector<FamilyDescription> list_families() {
    std::vector<FamilyDescription> all;
    for (const auto& definition : detail::families::definitions())
        all.push_back({std::string(definition.name), definition.usage(), std::string(definition.summary),
                       fmt::format("{}{}", definition.name, definition.example)});
    return all;
}

}  // namespace pursuit
