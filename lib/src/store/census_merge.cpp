// Adds up the shards of a census, once it is sure that they are all the shards of one run, each once.
#include <pursuit/census_io.hpp>

#include "stream/tally.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace pursuit::io {
namespace {

struct ShardFile {
    std::string name;
    Census census;
};

/// Reads a shard. Where its generator command spells out its own label, that becomes "{shard}".
ShardFile load_shard(const std::filesystem::path& path) {
    ShardFile file{path.string(), load_census(path)};
    if (file.census.shard == Shard{}) return file;
    std::string& command = file.census.run.generator;
    const std::string label = to_string(file.census.shard);
    const auto digit_at = [&](std::size_t at) {
        return at < command.size() && command[at] >= '0' && command[at] <= '9';
    };
    for (auto at = command.find(label); at != std::string::npos; at = command.find(label, at + 1))
        if (!digit_at(at - 1) && !digit_at(at + label.size())) command.replace(at, label.size(), "{shard}");
    return file;
}

/// How two results differ, if they are not of one run.
std::string run_difference(const Census& one, const Census& other) {
    const CensusRun& first = one.run;
    const CensusRun& second = other.run;
    if (first.rules != second.rules)
        return fmt::format("their rules are '{}' and '{}'", first.rules, second.rules);
    if (first.robber_graph != second.robber_graph) return "their robber's graphs differ";
    if (first.columns != second.columns) return "they count by different keys";
    if (first.where != second.where)
        return fmt::format("their conditions are '{}' and '{}'", first.where, second.where);
    if (first.summaries != second.summaries) return "their summaries differ";
    // An earlier release did not record the seed.
    if (first.seed && second.seed && first.seed != second.seed)
        return fmt::format("their seeds are {} and {}", *first.seed, *second.seed);
    if (first.cops != second.cops) return "their numbers of cops differ";
    if (first.examples != second.examples) return "they keep different numbers of examples";
    if (one.shard.modulus != other.shard.modulus)
        return fmt::format("they are shards {} and {}", to_string(one.shard), to_string(other.shard));
    if (first.generator != second.generator)
        return fmt::format("their generators are '{}' and '{}'", first.generator, second.generator);
    if (first.input != second.input) return "they were taken from different inputs";
    return {};
}

/// `files` are of one run, and in order of residue.
void require_each_shard_once(const std::vector<ShardFile>& files) {
    const auto residue = [](const ShardFile& file) { return file.census.shard.residue; };
    const std::size_t modulus = files.front().census.shard.modulus;
    if (const auto twice = std::ranges::adjacent_find(files, {}, residue); twice != files.end()) {
        if (modulus == 1)
            throw InvalidInput(fmt::format("{} and {} are each a whole run, given twice or of different "
                                           "runs; parts of one run need --shard or --shard-label",
                                           twice[0].name, twice[1].name));
        throw InvalidInput(fmt::format("shard {} is given twice, as {} and as {}; leave one out",
                                       to_string(twice->census.shard), twice[0].name, twice[1].name));
    }

    const std::size_t missing = modulus - files.size();
    if (missing == 0) return;
    constexpr std::size_t most_named = 10;
    std::string names;
    for (std::size_t wanted = 0, named = 0; named < std::min(missing, most_named); ++wanted)
        if (!std::ranges::binary_search(files, wanted, {}, residue))
            names += (named++ == 0 ? "" : ", ") + to_string(Shard{wanted, modulus});
    if (missing > most_named) names += fmt::format(" and {} more", missing - most_named);
    throw InvalidInput(fmt::format("{} missing from the run of {}; run {}, and merge again",
                                   missing == 1 ? "shard " + names + " is" : "shards " + names + " are",
                                   files.front().name, missing == 1 ? "it" : "them"));
}

/// Throws if the shards read a digraph in two ways.
std::optional<bool> whether_arcs_mattered(const std::vector<ShardFile>& files) {
    const auto mattered = [](const ShardFile& file) { return file.census.arcs_mattered; };
    const auto old = std::ranges::find(files, std::optional<bool>(), mattered);
    const auto directed = std::ranges::find(files, std::optional(true), mattered);
    if (old == files.end()) return directed != files.end();
    if (directed == files.end()) return {};
    throw InvalidInput(fmt::format("{} is from a release that dropped the directions of a digraph, and {} "
                                   "heeds them; run the shard {} again",
                                   old->name, directed->name, to_string(old->census.shard)));
}

}  // namespace

Census merge_censuses(std::span<const std::filesystem::path> files) {
    if (files.empty()) throw InvalidInput("there is nothing to merge: name the files of the shards");
    std::vector<ShardFile> shards;
    for (const auto& path : files) {
        shards.push_back(load_shard(path));
        if (const auto how = run_difference(shards.front().census, shards.back().census); !how.empty())
            throw InvalidInput(fmt::format("{} and {} are of different runs: {}", shards.front().name,
                                           shards.back().name, how));
    }
    std::ranges::stable_sort(shards, {}, [](const ShardFile& file) { return file.census.shard.residue; });
    require_each_shard_once(shards);

    Census sum{.run = shards.front().census.run};
    sum.run.input.clear();
    sum.arcs_mattered = whether_arcs_mattered(shards);
    pursuit::detail::streams::Tally tally(sum.run);
    for (auto& [name, shard] : shards) {
        // No class can overflow unless the total does.
        if (__builtin_add_overflow(sum.graphs, shard.graphs, &sum.graphs) ||
            __builtin_add_overflow(sum.unmatched, shard.unmatched, &sum.unmatched) ||
            __builtin_add_overflow(sum.bad, shard.bad, &sum.bad))
            throw InvalidInput(name + ": the counts add up to more than 64 bits hold; is the file damaged?");
        if (shard.run.seed) sum.run.seed = shard.run.seed;
        for (CensusClass& graphs : shard.counts) tally.add(std::move(graphs));
        std::ranges::move(shard.undecided, std::back_inserter(sum.undecided));
    }
    sum.counts = tally.take();
    std::ranges::stable_sort(sum.undecided, {}, [](const UndecidedGraph& open) { return open.graph.index; });
    return sum;
}

}  // namespace pursuit::io
