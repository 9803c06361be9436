#include "arena/probe_choices.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

namespace pursuit::detail::arena {

ProbeChoices::ProbeChoices(const VertexSet& suspects, std::size_t cops, const DistanceTable& distances,
                           std::span<const ShortVertex> twins, const Budget& budget)
    : cops_(cops), distances_(distances), budget_(budget), classes_(1), counts_(distances.from(0).size() + 1),
      places_(counts_.size()) {
    suspects.for_each(
        [&](Vertex suspect) { classes_[0].members.push_back(static_cast<ShortVertex>(suspect)); });
    classes_[0].ends.push_back(static_cast<ShortVertex>(classes_[0].members.size()));
    find_candidates(twins);
}

void ProbeChoices::find_candidates(std::span<const ShortVertex> twins) {
    const std::vector<ShortVertex>& suspects = classes_[0].members;
    const std::size_t order = counts_.size() - 1;
    const std::size_t size = suspects.size();

    // A split is written with its classes numbered as they first occur, so that equal ones look the same.
    std::vector<ShortVertex> splits;
    std::vector<std::size_t> hashes;
    std::vector<ShortVertex> latest_twin(2 * order, static_cast<ShortVertex>(order));
    std::vector<std::size_t> twin_counts(2 * order);
    for (Vertex vertex = 0; vertex < order; ++vertex) {
        budget_.spend(size);
        const auto distance = distances_.from(vertex);
        const std::size_t start = splits.size();
        ShortVertex parts = 0;
        std::size_t hash = 0;
        for (const Vertex suspect : suspects) {
            ShortVertex& part = counts_[distance[suspect]];
            if (part == 0) part = ++parts;
            splits.push_back(part);
            hash = hash * 1'000'003 + part;
        }
        for (const Vertex suspect : suspects) counts_[distance[suspect]] = 0;
        bool useless = parts == 1;
        for (std::size_t earlier = 0; earlier < hashes.size() && !useless; ++earlier)
            useless = hashes[earlier] == hash &&
                      std::equal(&splits[start], &splits[start] + size, &splits[earlier * size]);
        if (useless) {
            splits.resize(start);
            continue;
        }
        hashes.push_back(hash);
        // Two twins can be exchanged if both are suspects, or neither is.
        const std::size_t kind = 2 * (twins.empty() ? vertex : twins[vertex]) +
                                 (std::ranges::binary_search(suspects, vertex) ? 1 : 0);
        const auto self = static_cast<ShortVertex>(vertex);
        candidates_.push_back({self, twin_counts[kind]++ == 0 ? self : latest_twin[kind]});
        latest_twin[kind] = self;
    }

    cops_ = std::min(cops_, candidates_.size());
    classes_.resize(cops_ + 1);
    std::vector<double> ways(cops_ + 1);  // to choose so many probes
    ways[0] = 1;
    for (const std::size_t alike : twin_counts) {
        if (alike == 0) continue;
        budget_.spend(cops_ * alike / 8);
        for (std::size_t probes = cops_; probes > 0; --probes)
            for (std::size_t taken = 1; taken <= std::min(alike, probes); ++taken)
                ways[probes] += ways[probes - taken];
    }
    count_ = ways[cops_];
}

bool ProbeChoices::all_within(std::size_t width) const {
    constexpr std::size_t widest_beam = 1 << 15;  // a wider one would cost more memory than it saves time
    return width > widest_beam ||
           count_ <= static_cast<double>(width) *
                         static_cast<double>(std::max<std::size_t>(cops_ * candidates_.size() / 8, 1));
}

std::size_t ProbeChoices::pairs_left(const Classes& classes, Vertex probe) {
    const auto distance = distances_.from(probe);
    std::size_t pairs = 0;
    for (std::size_t which = 0; which < classes.size(); ++which) {
        for (const Vertex suspect : classes[which]) pairs += counts_[distance[suspect]]++;
        for (const Vertex suspect : classes[which]) counts_[distance[suspect]] = 0;
    }
    return pairs;
}

void ProbeChoices::refine(const Classes& classes, Vertex probe, Classes& refined) {
    budget_.spend(1 + classes.members.size() / 8);
    const auto distance = distances_.from(probe);
    refined.members.resize(classes.members.size());
    refined.ends.clear();
    ShortVertex filled = 0;
    for (std::size_t which = 0; which < classes.size(); ++which) {
        const auto members = classes[which];
        for (const Vertex suspect : members) ++counts_[distance[suspect]];
        for (const ShortVertex suspect : members) {
            // The first of each answer makes room for the others, and leaves a count of 0.
            const ShortVertex answer = distance[suspect];
            const ShortVertex count = std::exchange(counts_[answer], 0);
            if (count == 1) continue;
            if (count > 1) {
                places_[answer] = filled;
                refined.ends.push_back(filled += count);
            }
            refined.members[places_[answer]++] = suspect;
        }
    }
    refined.members.resize(filled);
}

Classes ProbeChoices::classes_of(std::span<const ShortVertex> probes) {
    Classes classes = classes_[0];
    for (Classes refined; const Vertex probe : probes) {
        refine(classes, probe, refined);
        std::swap(classes, refined);
    }
    return classes;
}

bool ProbeChoices::for_all(const Visit& visit) {
    probes_.clear();
    return extend(0, visit);
}

bool ProbeChoices::extend(std::size_t first, const Visit& visit) {
    const std::size_t depth = probes_.size();
    if (depth == cops_ || classes_[depth].size() == 0) return visit(probes_, classes_[depth]);
    for (std::size_t next = first; next + (cops_ - depth) <= candidates_.size(); ++next) {
        const auto [vertex, after] = candidates_[next];
        if (after != vertex && !std::ranges::binary_search(probes_, after)) continue;
        refine(classes_[depth], vertex, classes_[depth + 1]);
        probes_.push_back(vertex);
        if (extend(next + 1, visit)) return true;
        probes_.pop_back();
    }
    return false;
}

bool ProbeChoices::for_best(std::size_t width, const Visit& visit) {
    struct Choice {
        std::vector<ShortVertex> probes;
        Classes classes;
    };
    using Extension = std::tuple<std::uint32_t, std::uint32_t, ShortVertex>;  // pairs left, choice, probe
    const std::size_t choice_bytes = 256 + 4 * (cops_ + classes_[0].members.size()) * sizeof(ShortVertex);
    const Charge charge =
        budget_.charge(static_cast<double>(width) *
                           static_cast<double>(2 * candidates_.size() * sizeof(Extension) + choice_bytes),
                       "the list of probes");

    std::vector<Choice> beam{{{}, classes_[0]}};
    std::vector<Extension> extensions;
    for (std::size_t depth = 0; depth < cops_ && beam.front().classes.size() > 0; ++depth) {
        extensions.clear();
        for (std::size_t choice = 0; choice < beam.size(); ++choice)
            for (const Candidate& candidate : candidates_) {
                budget_.spend(1 + beam[choice].classes.members.size() / 8);
                if (std::ranges::binary_search(beam[choice].probes, candidate.vertex)) continue;
                extensions.emplace_back(pairs_left(beam[choice].classes, candidate.vertex), choice,
                                        candidate.vertex);
                std::ranges::push_heap(extensions, std::greater{});
            }

        // Equal scores mostly come from symmetric choices, which must not crowd out all others.
        const std::size_t most_alike = 1 + width / 4;
        std::vector<Choice> next;
        std::set<std::vector<ShortVertex>> taken;
        for (std::size_t alike = 0, score = 0; !extensions.empty() && next.size() < width;
             extensions.pop_back()) {
            budget_.spend(4);
            std::ranges::pop_heap(extensions, std::greater{});
            const auto [pairs, choice, probe] = extensions.back();
            if (std::exchange(score, pairs) != pairs) alike = 0;
            if (alike == most_alike) continue;
            std::vector<ShortVertex> probes = beam[choice].probes;
            probes.insert(std::ranges::upper_bound(probes, probe), probe);
            if (!taken.insert(probes).second) continue;
            ++alike;
            next.push_back({std::move(probes), {}});
            refine(beam[choice].classes, probe, next.back().classes);
        }
        beam.swap(next);
    }
    return std::ranges::any_of(beam,
                               [&](const Choice& choice) { return visit(choice.probes, choice.classes); });
}

}  // namespace pursuit::detail::arena
