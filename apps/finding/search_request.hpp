// The command line of search as the library's options. cluster reads it too, so that a mistake is found
// before any job starts.
#pragma once

#include "framework/settings.hpp"

#include <pursuit/search.hpp>

namespace pursuit::cli {

struct SearchRequest {
    SearchOptions what;
    std::vector<std::size_t> orders;  ///< Empty if the searches start from input graphs.
};

/// Throws for every mistake that can be found without a graph.
SearchRequest search_request(const Arguments& arguments, const Settings& settings);

/// The text of an option that takes an expression. Empty if it is not given; throws InvalidInput if it is
/// empty.
std::string typed_expression(const Arguments& arguments, std::string_view option);

}  // namespace pursuit::cli
