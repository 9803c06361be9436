// The public face of the families: a cursor over a specification's members and their samples, which puts
// the specification in front of every message.
#include <pursuit/errors.hpp>
#include <pursuit/families.hpp>

#include "families/term.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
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

}  // namespace

struct Family::Cursor {
    std::string spec;
    detail::families::Specification parsed;
    Sampling sampling;
    Options limits;
    std::size_t samples_taken = 0;  // of the term's present member
    bool finished = false;
    bool had_member = false;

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
        std::vector<Parameter> all;
        parsed.term.list_parameters(all);
        std::map<std::string, int> uses;
        for (Parameter& parameter : all)
            if (const int use = ++uses[parameter.name]; use > 1) parameter.name += fmt::format("_{}", use);
        if (parsed.term.random()) all.push_back({"sample", detail::families::real(sample())});
        return all;
    }

    // Empty if the operand lacks the edge or the vertex that is to be deleted.
    std::optional<NamedBoard> build(const detail::Budget& budget) {
        std::string label = parsed.term.label();
        if (parsed.sample || sampling.samples > 1) label += fmt::format("#{}", sample());
        std::uint64_t drawn = 0;
        detail::families::Figure figure;
        const bool had_one_before = std::exchange(had_member, true);  // one that is too large counts
        try {
            figure = about_family(label, [&] {
                budget.check();
                return parsed.term.plan(sampling.seed, sample(), drawn, budget).build(budget);
            });
        } catch (const detail::families::NoSuchChoice&) {
            had_member = had_one_before;
            return std::nullopt;
        }
        return NamedBoard{.board = std::move(figure.board),
                          .label = std::move(label),
                          .coordinates = std::move(figure.picture),
                          .parameters = parameters()};
    }
};

Family::Family(std::string_view spec, Sampling sampling)
    : Family(spec, sampling, detail::Budget::unlimited().remaining()) {}

Family::Family(std::string_view spec, Sampling sampling, const Options& limits) {
    cursor_ = about_family(spec, [&] {
        if (sampling.samples == 0) throw InvalidInput("0 samples were asked for; ask for at least 1");
        auto parsed = detail::families::parse_specification(spec);
        if (!parsed.term.random()) sampling.samples = 1;
        return std::make_unique<Cursor>(
            Cursor{std::string(spec), std::move(parsed), sampling, limits_for_building(limits)});
    });
}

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
            throw InvalidInput("there is no such edge or vertex to delete; they are numbered from 0");
        return std::nullopt;
    });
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
    refuse_if([&] { return family.next().has_value(); });  // another choice of what to delete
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
