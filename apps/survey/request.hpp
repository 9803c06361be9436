// The command lines of census, compute and pick as the library's options. cluster reads them too, so that a
// mistake is found before any job starts.
#pragma once

#include "framework/arguments.hpp"
#include "framework/settings.hpp"

#include <pursuit/census_io.hpp>

namespace pursuit::cli {

/// `own`, and then the options about the stream that the three apps share.
std::vector<Option> with_stream_options(std::vector<Option> own);

/// The groups of options that they all have.
std::vector<Group> survey_groups();

// Both arguments must outlive the results of these. The last two throw for every mistake that can be found
// without a graph.
StreamOptions stream_request(const Arguments& arguments, const Settings& settings);
ComputeOptions compute_request(const Arguments& arguments, const Settings& settings);
CensusOptions census_request(const Arguments& arguments, const Settings& settings);
io::PickOptions pick_request(const Arguments& arguments, const Settings& settings);

/// What --shard or --shard-label says.
std::optional<Shard> named_shard(const Arguments& arguments);

/// The first source that can be read only once, if any: every shard must see the same stream.
std::optional<std::string> first_pipe(const Arguments& arguments);

/// The sources of the command line, opened as they are reached. `arguments` must outlive the result.
io::Inputs survey_inputs(const Arguments& arguments);

}  // namespace pursuit::cli
